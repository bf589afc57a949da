import { attackDiceDue, defenseDiceDue } from "../../../rules/combat/attack.ts";
import { offerAttack, shotsAt, weaponsOf } from "../../../rules/combat/shots.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import { inflict } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { does, evenIfDestroyed, silently, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { atRange } from "../vocabulary/conditions.ts";
import { discardThis, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { action, card, may, modifies, must } from "../vocabulary/declare.ts";
import { rollDamage } from "../vocabulary/direct-damage.ts";
import { effect, endEffect, endsEffect, gains, thisEffect } from "../vocabulary/effects.ts";
import { POINTS_PER_DAMAGE, diceHint, drawsFire } from "../vocabulary/hints.ts";
import { enemiesWithin, isInForwardArc } from "../vocabulary/ships.ts";
import { isShip } from "../../../../shared/protocol/pieces.ts";

const returnsFire = effect(
  "returnsFire",
  "Riker's return fire at Range 1",
  must(
    "afterDefense",
    evenIfDestroyed,
    when(atRange(1)),
    endsEffect,
    does(function* (use): Flow {
      yield* inflict(use.game, use.ship, use.moment.attacker, yield* rollDamage(use, 2));
    }),
  ),
);

function* offerCounterAttack(context: Context<Attack>): Flow {
  const { game, ship, moment } = context;
  thisEffect(context).target = "";
  if (!isInForwardArc(ship, moment.attacker)) return;
  const weapons = weaponsOf(game, ship).map((weapon) => ({ ...weapon, isExtra: true }));
  const shots = shotsAt(game, ship, moment.attacker, weapons);
  if (yield* offerAttack(game, ship, shots, { question: "counter attack?" })) endEffect(context);
}

/** Its target is the ship whose attack has just done damage, which may have been meant for another ship. */
const counterAttack = effect(
  "counterAttack",
  "one Counter Attack this round",
  modifies("mayAttackAgain", () => true),
  must(
    "damaged",
    silently,
    does((use) => {
      thisEffect(use).target = use.game.board.attacks.at(-1)?.attacker ?? "";
    }),
  ),
  must(
    "afterDefense",
    silently,
    watchesAll,
    when((context) => thisEffect(context).target === context.moment.attacker.id),
    does(offerCounterAttack),
  ),
);

const feedback = effect(
  "feedback",
  "Feedback Pulse",
  must(
    "hitTaken",
    does(({ game, ship, moment }) => {
      const hits = Math.floor((moment.damage.hits + moment.damage.crits) / 2);
      moment.damage = { hits: 0, crits: 0 };
      return inflict(game, ship, moment.attacker, { hits, crits: 0 });
    }),
  ),
  must("afterDefense", silently, endsEffect),
);

function likelyDamage({ game, moment }: Context<Attack>): number {
  return attackDiceDue(game, moment) / 2 - (3 / 8) * Math.max(0, defenseDiceDue(game, moment));
}

export const retaliation: readonly Source[] = [
  // William T. Riker
  card(
    "2002",
    returnsFire,
    action(
      gains(returnsFire),
      worth((context) => (drawsFire(context) && !enemiesWithin(context, [1, 1]).every(isShip) ? 1 : -1)),
    ),
  ),
  // Counter Attack
  card(
    "3013",
    counterAttack,
    action(
      when(({ ship }) => ship.arc !== 360),
      gains(counterAttack),
      worth((context) => (drawsFire(context) ? 0.8 * diceHint(context, "attackDice", context.ship.weapon) : -1)),
    ),
  ),
  // Feedback Pulse
  card(
    "feedback_pulse_71283",
    feedback,
    may(
      "attacked",
      when(({ moment }) => !moment.cancelled),
      discardThis,
      takeAuxiliaryPower,
      gains(feedback),
      // It is kept for an attack that is likely to hurt.
      worth((context) => (POINTS_PER_DAMAGE + 0.4) * likelyDamage(context) - 1.5),
    ),
  ),
].flat();
