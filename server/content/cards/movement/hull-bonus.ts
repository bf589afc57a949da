import type { Ship } from "../../../../shared/protocol/board.ts";
import { damageOn } from "../../../../shared/protocol/pieces.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import { destroyShip } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { does, silently, when } from "../vocabulary/clauses.ts";
import { type Part, combine, modifies, must, source } from "../vocabulary/declare.ts";
import { addEffect, effect, signed } from "../vocabulary/effects.ts";

// A ship's hull is a number on the board, so a bonus that can come and go is kept in step with its card.

const applied = effect("hullBonus", "");

function bonusApplied(ship: Ship): number {
  return ship.effects.find(({ id }) => id === applied.id)?.count ?? 0;
}

function bonusDue({ game, ship }: Context<unknown>): number {
  return modified(game, "hullBonus", ship, null, 0);
}

function* adjustHull(context: Context<unknown>): Flow {
  const { game, ship } = context;
  const count = bonusDue(context);
  ship.hull += count - bonusApplied(ship);
  ship.effects = ship.effects.filter(({ id }) => id !== applied.id);
  if (count > 0) addEffect(game, ship, applied, { count, name: `${signed(count)} hull`, lasting: true });
  else tell(game, ship, "loses its extra hull");
  if (damageOn(ship) >= ship.hull) yield* destroyShip(game, ship, "effect");
}

const isOutOfStep = when((context) => bonusDue(context) !== bonusApplied(context.ship));

/** A card can also start to work by being turned face up, or by losing its last time token. */
const WINDOWS = ["setup", "cardsChanged", "anyTime", "planningStart"] as const;
const upkeep = source(
  "rule",
  "hullUpkeep",
  "Hull",
  ...WINDOWS.map((window) => must(window, silently, isOutOfStep, does(adjustHull))),
);

export function addsHull(count: number): Part {
  return combine(
    applied,
    { brings: [upkeep] },
    modifies("hullBonus", (bonus) => bonus + count),
  );
}
