import { BASE_SIZES, INCH, TABLE_SIDE } from "../geometry/base.ts";
import type { Npc } from "./board.ts";

const SIZE = BASE_SIZES.oversized;

/** Its east face is 8" from the east edge, halfway up the table. */
export const CUBE: Readonly<Npc> = {
  id: "cube",
  name: "the Borg Cube",
  x: TABLE_SIDE - 8 * INCH - SIZE / 2,
  y: TABLE_SIDE / 2,
  heading: 0,
  size: SIZE,
  agility: 0,
};

export const STARTING_DEPTH = 4 * INCH;

export interface VolleySize {
  readonly targets: number;
  readonly dice: number;
}

const SMALL_FLEETS: Readonly<Record<number, VolleySize>> = {
  1: { targets: 1, dice: 12 },
  2: { targets: 1, dice: 10 },
  3: { targets: 2, dice: 8 },
  4: { targets: 3, dice: 6 },
};

export function volleyAgainst(shipsInPlay: number): VolleySize {
  return SMALL_FLEETS[shipsInPlay] ?? { targets: 4, dice: 5 };
}

const SKUNK_MARGIN = 20;

/** By seat: 1 for a loss, and 2 for the win, or 3 if it is by 20 or more. */
export function battlePointsFor(scores: readonly number[], winner: number): number[] {
  const margin = (scores[winner] ?? 0) - Math.max(...scores.toSpliced(winner, 1));
  return scores.map((_, seat) => (seat === winner ? 2 + Number(margin >= SKUNK_MARGIN) : 1));
}
