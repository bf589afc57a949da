import { chanceOf } from "../../../shared/odds/attack-odds.ts";
import type { Face } from "../../../shared/odds/dice.ts";
import type { MatchEvent } from "../../../shared/protocol/events.ts";

/** A seat's total before round 1 and after each round. */
export function scoreByRound(events: readonly MatchEvent[], seat: number, rounds: number): number[] {
  const scoring = events.filter((event) => event.type === "cubeDamaged").filter((event) => event.seat === seat);
  return Array.from({ length: rounds + 1 }, (_, upTo) =>
    sum(scoring.filter(({ round }) => round <= upTo).map(({ points }) => points)),
  );
}

export function pointsOfShip(events: readonly MatchEvent[], ship: string): number {
  return sum(events.map((event) => (event.type === "cubeDamaged" && event.ship === ship ? event.points : 0)));
}

export interface Luck {
  readonly dice: number;
  readonly successes: number;
  readonly expected: number;
}

export type OrdinaryDie = keyof typeof SUCCESSES;

const SUCCESSES: Readonly<Record<"attack" | "defense", readonly Face[]>> = {
  attack: ["hit", "crit"],
  defense: ["evade"],
};

/** Each ordinary die rolled or rerolled in an attack, as it fell, before any change. The Cube's seat is null. */
export function luckOf(events: readonly MatchEvent[], seat: number | null, die: OrdinaryDie): Luck {
  const faces = events.flatMap((event) =>
    event.type === "diceRolled" &&
    event.seat === seat &&
    event.die === die &&
    (event.reason === die || event.reason === "reroll")
      ? event.faces
      : [],
  );
  return {
    dice: faces.length,
    successes: faces.filter((face) => SUCCESSES[die].includes(face)).length,
    expected: faces.length * sum(SUCCESSES[die].map((face) => chanceOf(die, face))),
  };
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
