import type { Ship } from "../../../../shared/protocol/board.ts";
import { isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { attackDiceDue, isCombat } from "../../../rules/combat/attack.ts";
import { mayAttack } from "../../../rules/combat/shots.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { agilityOf } from "../../../rules/ships.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { discardTokens } from "../../../rules/tokens.ts";
import { type Clause, all, does, eachTime, when, worth } from "../vocabulary/clauses.ts";
import { discardThis, losesOne, payWith } from "../vocabulary/costs.ts";
import { action, card, may, modifies, startsWithTokens } from "../vocabulary/declare.ts";
import { rerolls } from "../vocabulary/dice.ts";
import { addEffect, effect, gains, thisEffect } from "../vocabulary/effects.ts";
import { POINTS_PER_DAMAGE, attackHint, diceHint, volleyHint } from "../vocabulary/hints.ts";
import { banAttacks, cannotAttack, spare } from "../vocabulary/round-effects.ts";
import {
  type Ranges,
  aimAt,
  cardsOn,
  enemiesWithin,
  onTarget,
  onTargetShip,
  shipsWithin,
  targetOf,
} from "../vocabulary/ships.ts";
import { ownDice } from "../vocabulary/standing-dice.ts";
import { spendCardToken } from "../vocabulary/tokens.ts";

const truce = effect(
  "truce",
  "",
  modifies("mayAttack", (may, context) => may && context.moment.defender.id !== thisEffect(context).target),
);

/** One of the ships that could attack this one is kept from doing so. */
function escapesAttackFrom(ranges: Ranges): Clause {
  return all(
    aimAt((context) => shipsWithin(context, ranges).filter((other) => mayAttack(context.game, other, context.ship))),
    worth(volleyHint),
    onTarget(({ game, ship }, target) => spare(game, ship, target)),
  );
}

const cancelsAttack: Clause<Attack> = {
  when: ({ moment }) => !moment.cancelled,
  hint: ({ game, moment }) => (attackDiceDue(game, moment) / 2) * POINTS_PER_DAMAGE,
  resolve: ({ moment }) => {
    moment.cancelled = true;
  },
};

const discardAllCrew: Clause = {
  when: ({ ship }) => cardsOn(ship, "crew").length > 0,
  hint: ({ ship }) => -0.6 * cardsOn(ship, "crew").length,
  pay: (context) => payWith(context, "discard", cardsOn(context.ship, "crew")),
};

function* standDown(game: Game, ship: Ship): Flow {
  yield* discardTokens(game, ship);
  banAttacks(game, ship);
  spare(game, ship);
}

const distortion = effect(
  "subspaceDistortion",
  "Subspace Distortion",
  ownDice("defenseDice", ({ game, ship }) => ship.shieldValue - agilityOf(game, ship)),
  may(
    "modifyDefenseDice",
    eachTime,
    when(({ game }) => isCombat(game)),
    rerolls({ face: "blank", most: ({ ship }) => ship.shields }),
  ),
);

export const truceCards: readonly Source[] = [
  // Varel
  card("3039", may("attacked", discardThis, cancelsAttack)),
  // Conditional Surrender
  card("3060", may("attacked", discardAllCrew, cancelsAttack)),
  // Corbomite Maneuver
  card(
    "3027",
    action(
      discardThis,
      worth(volleyHint),
      does(({ game, ship }) => spare(game, ship)),
      cannotAttack,
    ),
  ),
  // Selok
  card("3123", action(discardThis, escapesAttackFrom([1, 1]))),
  // Weyoun
  card("weyoun_71524", startsWithTokens(2), action(spendCardToken, escapesAttackFrom([1, 3]), cannotAttack)),
  // Alidar Jarok
  card(
    "3121",
    truce,
    action(
      losesOne("discard", ["talent"]),
      escapesAttackFrom([1, 2]),
      worth((context) => -attackHint(context)),
      onTarget(({ game, ship }, target) =>
        addEffect(game, ship, truce, { target: target.id, name: `cannot attack ${labelOf(target)} this round` }),
      ),
    ),
  ),
  // Diplomacy
  card(
    "diplomacy_71508",
    action(
      discardThis,
      aimAt((context) => enemiesWithin(context, [1, 3])),
      worth((context) => {
        const target = targetOf(context);
        const gainOf = (ship: Ship): number => volleyHint({ ...context, ship }) - attackHint({ ...context, ship });
        return gainOf(context.ship) - (isShip(target) ? gainOf(target) : 0);
      }),
      does(({ game, ship }) => standDown(game, ship)),
      onTargetShip(({ game }, target) => standDown(game, target)),
    ),
  ),
  // Subspace Distortion
  card(
    "subspace_distortion_71522",
    distortion,
    action(
      discardThis,
      gains(distortion),
      worth((context) => diceHint(context, "defenseDice", 1.4 * context.ship.shieldValue - context.ship.agility)),
      cannotAttack,
    ),
  ),
].flat();
