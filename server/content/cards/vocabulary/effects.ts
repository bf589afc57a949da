import type { Ship, ShipEffect } from "../../../../shared/protocol/board.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Game } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";
import type { Clause } from "./clauses.ts";
import { type Part, source } from "./declare.ts";

/** Rules that stay on a ship. List one among its card's parts, so that it is in the match with the card. */
export interface LingeringEffect extends Part {
  readonly id: string;
  readonly name: string;
}

export function effect(id: string, name: string, ...parts: readonly Part[]): LingeringEffect {
  const rules = source("effects", id, name, ...parts);
  return { id, name, brings: [rules, ...(rules.brings ?? [])] };
}

export type EffectDetails = Partial<Pick<ShipEffect, "name" | "count" | "target" | "lasting">>;

/** It ends with the round, unless it is lasting. */
export function addEffect(game: Game, ship: Ship, { id, name }: LingeringEffect, details: EffectDetails = {}): void {
  if (!game.book.source("effects", id)) throw new Error(`No card in this match brings the effect "${id}"`);
  const added = { id, round: game.board.round, name, count: 0, target: "", lasting: false, ...details };
  ship.effects.push(added);
  tell(game, ship, `gets: ${added.name}`);
}

export function gains(lingering: LingeringEffect, details?: EffectDetails): Clause {
  return { resolve: ({ game, ship }) => addEffect(game, ship, lingering, details) };
}

export function hasEffect(ship: Ship, { id }: LingeringEffect): boolean {
  return ship.effects.some((each) => each.id === id);
}

/** Within an effect's own rules. */
export function thisEffect({ copy }: Context<unknown>): ShipEffect {
  return copy as ShipEffect;
}

export function endEffect({ ship, copy }: Context<unknown>): void {
  ship.effects = ship.effects.filter((each) => each !== copy);
}

export const endsEffect: Clause = { resolve: endEffect };

export function signed(count: number): string {
  return count > 0 ? `+${count}` : `${count}`;
}
