import { damageOn } from "../../../../shared/protocol/pieces.ts";
import { destroyedShields, repairHull, repairShields } from "../../../rules/damage/repairs.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Clause } from "./clauses.ts";
import { POINTS_PER_DAMAGE } from "./hints.ts";

/** What being rid of a face-up card's effect is worth. */
export const POINTS_PER_CRITICAL = 0.6;

export function repairsShields(most: number): Clause {
  return {
    when: ({ ship }) => destroyedShields(ship) > 0,
    hint: ({ ship }) => Math.min(most, destroyedShields(ship)) * POINTS_PER_DAMAGE,
    resolve: ({ game, ship }) => repairShields(game, ship, most),
  };
}

export function repairsHull(most: number): Clause {
  return {
    when: ({ ship }) => damageOn(ship) > 0,
    hint: ({ ship }) =>
      Math.min(most, damageOn(ship)) * POINTS_PER_DAMAGE + Math.min(most, ship.criticals.length) * POINTS_PER_CRITICAL,
    *resolve({ game, ship }): Flow {
      yield* repairHull(game, ship, most);
    },
  };
}
