import type { CardAboard } from "../../../../shared/protocol/board.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, does } from "../vocabulary/clauses.ts";
import { payWith } from "../vocabulary/costs.ts";
import { type LingeringEffect, addEffect, thisEffect } from "../vocabulary/effects.ts";
import { thisCard } from "../vocabulary/ships.ts";

/** The effect remembers the card, so as to discard it later. */
export function marksThisCard(lingering: LingeringEffect): Clause {
  return does((use) => addEffect(use.game, use.ship, lingering, { count: thisCard(use).uid }));
}

/** Within such an effect's own rules: the card, if it is still aboard. */
export function markedCard(context: Context<unknown>): CardAboard | undefined {
  return context.ship.cards.find(({ uid, state }) => uid === thisEffect(context).count && state !== "discarded");
}

export function* discardMarkedCard(context: Context<unknown>): Flow {
  const copy = markedCard(context);
  if (copy) yield* payWith({ ...context, copy }, "discard", [copy]);
}
