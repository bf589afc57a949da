import type { Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { labelOf } from "../../../../shared/protocol/pieces.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Game } from "../../../rules/game.ts";
import type { Clause } from "./clauses.ts";
import { type Part, combine, modifies } from "./declare.ts";
import { addEffect, effect, gains, signed, thisEffect } from "./effects.ts";
import { attackHint, drawsFire } from "./hints.ts";

const spared = effect(
  "spared",
  "cannot be attacked this round",
  modifies(
    "mayAttack",
    (may, context) =>
      may &&
      !(context.moment.defender === context.ship && ["", context.subject.id].includes(thisEffect(context).target)),
    { scope: "anyShip" },
  ),
);

const defenseless = effect(
  "defenseless",
  "rolls no defense dice this round",
  modifies("defenseDice", () => 0, { overrides: true }),
);
const skillChange = effect(
  "skillChange",
  "",
  modifies("skill", (skill, context) => skill + thisEffect(context).count),
);
const agilityChange = effect(
  "agilityChange",
  "",
  modifies("agility", (agility, context) => agility + thisEffect(context).count),
);

export const roundEffectRules: Part = combine(spared, defenseless, skillChange, agilityChange);

/** `from`, or else everyone, cannot attack the ship this round. */
export function spare(game: Game, ship: Ship, from?: Combatant): void {
  addEffect(game, ship, spared, from && { target: from.id, name: `cannot be attacked by ${labelOf(from)} this round` });
}

export function banAttacks(game: Game, ship: Ship): void {
  ship.turn.holdsFire = true;
  tell(game, ship, "cannot attack this round");
}

export const cannotAttack: Clause = {
  hint: (context) => -attackHint(context),
  resolve: ({ game, ship }) => banAttacks(game, ship),
};

export const rollsNoDefense: Clause = { ...gains(defenseless), hint: (context) => (drawsFire(context) ? -0.6 : 0) };

export function skillThisRound(count: number): Clause {
  return gains(skillChange, { count, name: `${signed(count)} skill this round` });
}

export function agilityThisRound(count: number): Clause {
  return gains(agilityChange, { count, name: `${signed(count)} agility this round` });
}
