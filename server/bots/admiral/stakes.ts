import { LONGEST_RANGE } from "../../../shared/geometry/measure.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { damageFrom } from "../odds.ts";

// The share of a round's fire that one point of damage costs a ship, in the end.
const COST_OF_DAMAGE = 0.25;
const CAUTION_OF_LEADER = 0.15;

/** A leader has more to lose, and a seat that trails must take risks. */
function caution({ sides }: Board, seat: number): number {
  const lead = (sides[seat]?.score ?? 0) - Math.max(...sides.toSpliced(seat, 1).map(({ score }) => score));
  return 1 + CAUTION_OF_LEADER * Math.max(-1, Math.min(1, lead / 20));
}

/** The later points that the ship can expect to lose to an attack by the Cube, with `roundsLeft` to play after it. */
export function harmTo(board: Board, ship: Ship, range: number, dice: number, roundsLeft: number): number {
  if (board.timeUp) return 0;
  const damage = damageFrom(dice + Number(range === 1), ship.agility + Number(range >= LONGEST_RANGE), false);
  return (
    damage * (ship.weapon + 1) * COST_OF_DAMAGE * caution(board, ship.seat) * Math.min(1, Math.max(1, roundsLeft) / 4)
  );
}
