import type { Base } from "../../shared/geometry/base.ts";
import { measureInArc } from "../../shared/geometry/measure.ts";
import { type Roll, expectedDamage, expectedPoints } from "../../shared/odds/attack-odds.ts";
import type { Ship } from "../../shared/protocol/board.ts";
import { CUBE } from "../../shared/protocol/cube.ts";

function cached(odds: (roll: Roll) => number): (attackDice: number, defenseDice: number, hasToken: boolean) => number {
  const known = new Map<number, number>();
  return (attackDice, defenseDice, battleStations) =>
    known.getOrInsertComputed(attackDice * 100 + defenseDice * 2 + Number(battleStations), () =>
      odds({ attackDice, defenseDice, battleStations }),
    );
}

const pointsFrom = cached(expectedPoints);
export const damageFrom = cached(expectedDamage);

/** What the ship can expect to score from there with its primary weapon, if it has the Cube in its arc. */
export function shotValue(ship: Ship, from: Base, hasToken: boolean, isObstructed = false): number {
  const range = measureInArc(from, ship.arc, CUBE)?.range;
  if (range === undefined) return 0;
  return pointsFrom(ship.weapon + Number(range === 1), Number(range === 3) + Number(isObstructed), hasToken);
}
