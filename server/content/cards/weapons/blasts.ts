import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { maneuverById } from "../../../../shared/geometry/maneuver.ts";
import { fly } from "../../../../shared/geometry/movement.ts";
import type { Die, Ship } from "../../../../shared/protocol/board.ts";
import { damageOn, isInPlay, isShip } from "../../../../shared/protocol/pieces.ts";
import { afterEvades, countFaces } from "../../../../shared/odds/dice.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import { newDice, roll } from "../../../rules/chance.ts";
import { fireShot } from "../../../rules/combat/shots.ts";
import { destroyShip, inflict } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import { performManeuver } from "../../../rules/movement.ts";
import { agilityOf, baseOf } from "../../../rules/ships.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { gainToken } from "../../../rules/tokens.ts";
import { does, evenIfDestroyed, when, worth } from "../vocabulary/clauses.ts";
import { timesPerGame } from "../vocabulary/costs.ts";
import { type Part, action, card, combine, modifies, must } from "../vocabulary/declare.ts";
import { blastHint, damageEach, mayBlast, rollDamage } from "../vocabulary/direct-damage.ts";
import { effect, endsEffect, gains, hasEffect } from "../vocabulary/effects.ts";
import { strikeShots } from "../vocabulary/extra-attacks.ts";
import { POINTS_PER_ATTACK_DIE, POINTS_PER_DAMAGE, attackHint } from "../vocabulary/hints.ts";
import { maneuversIn } from "../vocabulary/maneuvers.ts";
import { cannotAttack } from "../vocabulary/round-effects.ts";
import { type Ranges, shipsWithin } from "../vocabulary/ships.ts";

const RANGE_1: Ranges = [1, 1];
const RANGE_1_TO_3: Ranges = [1, 3];
const STANDSTILL: DialEntry = { maneuver: "stop-0", color: "white" };
const RAMMING_DICE = 8;

/** What the ship would go on to score. It lasts about a round for each two points that it can still take. */
function lifeHint(context: Context<unknown>): number {
  const { game, ship } = context;
  return game.board.timeUp ? attackHint(context) : 1.5 * (ship.hull - damageOn(ship) + ship.shields);
}

function isLaterRound({ game, copy }: Context<unknown>): boolean {
  return game.board.round > copy.round;
}

/** It goes off as the next Activation Phase ends, unless it could not be used by then. */
function selfDestructs(
  id: string,
  ranges: Ranges,
  explode: (context: Context<unknown>) => Flow,
  ...parts: Part[]
): Part {
  function* goOff(context: Context<unknown>): Flow {
    if (mayBlast(context, ranges)) yield* explode(context);
    else tell(context.game, context.ship, "does not self-destruct, since a rival is in range");
  }
  const countdown = effect(
    id,
    "self-destruct countdown",
    must("activationEnd", when(isLaterRound), endsEffect, does(goOff)),
    ...parts,
  );
  return combine(
    countdown,
    action(
      when(({ ship }) => !hasEffect(ship, countdown)),
      cannotAttack,
      gains(countdown, { lasting: true }),
      worth((context) =>
        context.game.board.timeUp ? -1 : (blastHint(context, ranges) * context.ship.hull) / 2 - lifeHint(context),
      ),
    ),
  );
}

function* explodeForGood(context: Context<unknown>): Flow {
  const { game, ship } = context;
  const victims = shipsWithin(context, RANGE_1);
  const damage = yield* rollDamage(context, victims.length > 0 ? ship.hull : 0);
  yield* destroyShip(game, ship, "effect", { isFinal: true });
  yield* damageEach(context, victims, damage);
}

/** Only a ship with a Scan token defends. */
function* catchInBlast({ game, ship }: Context<unknown>, victim: Ship, dice: readonly Die[]): Flow {
  const defense = yield* roll(
    game,
    victim,
    newDice("defense", victim.scan > 0 ? agilityOf(game, victim) : 0),
    "defense",
  );
  const rolled = { hits: countFaces(dice, "hit"), crits: countFaces(dice, "crit") };
  yield* inflict(game, ship, victim, afterEvades(rolled, countFaces(defense, "evade"), countFaces(dice, "doubleHit")));
}

/** The one roll is an attack on the Cube, if that is in range. */
function* explodeAsAttack(context: Context<unknown>): Flow {
  const { game, ship } = context;
  const victims = shipsWithin(context, RANGE_1_TO_3).filter(isShip);
  const [shot] = strikeShots(context, "Self-destruction", {
    dice: ship.hull,
    arc: "any",
    ranges: [1, 2, 3],
    noDefense: true,
  });
  const dice = shot
    ? (yield* fireShot(game, ship, shot)).attackDice
    : yield* roll(game, ship, newDice("attack", victims.length > 0 ? ship.hull : 0), "ability");
  if (isInPlay(ship)) yield* destroyShip(game, ship, "effect");
  for (const victim of victims) if (isInPlay(victim)) yield* catchInBlast(context, victim, dice);
}

const heldStill = combine(
  modifies("choosableDial", (dial, context) => (isLaterRound(context) ? [STANDSTILL] : dial), { overrides: true }),
  modifies("mayBeMoved", (may, context) => may && !isLaterRound(context)),
  modifies("mayAct", (may, context) => may && !isLaterRound(context)),
  // A rival may have changed the dial.
  must(
    "dialRevealed",
    when((context) => isLaterRound(context) && context.moment.entry.maneuver !== STANDSTILL.maneuver),
    does(({ moment }) => {
      moment.entry = STANDSTILL;
    }),
  ),
);

function wouldRam({ game, ship }: Context<unknown>): boolean {
  return fly(baseOf(ship), maneuverById("straight-1"), game.board.npcs).bumped.length > 0;
}

function* ram(context: Context<unknown>): Flow {
  const { game, ship } = context;
  const [entry] = maneuversIn(game, ship, ["straight-1"]);
  const collides = entry !== undefined && wouldRam(context);
  if (entry) yield* performManeuver(game, ship, entry);
  if (isInPlay(ship)) yield* gainToken(game, ship, "auxiliaryPower");
  if (!collides || !isInPlay(ship)) return;
  const [shot] = strikeShots(context, "Suicide Attack", {
    dice: RAMMING_DICE,
    arc: "any",
    ranges: [1],
    noDefense: true,
  });
  if (!shot) return;
  yield* fireShot(game, ship, shot);
  if (isInPlay(ship)) yield* destroyShip(game, ship, "effect");
}

const ramming = effect("ramming", "Suicide Attack", must("activationEnd", endsEffect, does(ram)));

const crippled = effect(
  "crippled",
  "only forward maneuvers of speed 1",
  modifies("choosableDial", (dial) => dial.filter(({ maneuver }) => /(straight|bank|turn)-1$/.test(maneuver))),
);

export const blasts: readonly Source[] = [
  // R.I.S. Apnex
  card(
    "1013",
    crippled,
    action(
      when((context) => mayBlast(context, RANGE_1)),
      timesPerGame(1),
      gains(crippled, { lasting: true }),
      does((use) => damageEach(use, [...shipsWithin(use, RANGE_1), use.ship], { hits: 1, crits: 0 })),
      worth((context) => blastHint(context, RANGE_1) - POINTS_PER_DAMAGE),
    ),
  ),
  // I Stab at Thee
  card(
    "3018",
    must(
      "destroyed",
      evenIfDestroyed,
      when(({ moment }) => moment.cause !== "fled"),
      when((context) => shipsWithin(context, RANGE_1).length > 0 && mayBlast(context, RANGE_1)),
      does(function* (use): Flow {
        yield* damageEach(use, shipsWithin(use, RANGE_1), yield* rollDamage(use, 3));
      }),
    ),
  ),
  // Self-Destruct Sequence, the talent
  card("self_destruct_sequence_71523", selfDestructs("selfDestruct", RANGE_1, explodeForGood)),
  // Self Destruct Sequence, the Borg tech
  card("self_destruct_sequence_71444", selfDestructs("borgSelfDestruct", RANGE_1_TO_3, explodeAsAttack, heldStill)),
  // Suicide Attack
  card(
    "3080",
    ramming,
    action(
      gains(ramming),
      worth((context) => (wouldRam(context) ? RAMMING_DICE * POINTS_PER_ATTACK_DIE - lifeHint(context) : -1)),
    ),
  ),
].flat();
