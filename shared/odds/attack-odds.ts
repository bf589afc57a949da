import { DIE_FACES, type Damage, type DieName, type Face, afterEvades, pointsFor } from "./dice.ts";

export interface Roll {
  readonly attackDice: number;
  readonly defenseDice: number;
  /** The attacker turns Battle Stations faces into Hits. */
  readonly battleStations?: boolean;
  /** The attacker rerolls every die that would not score. */
  readonly lock?: boolean;
}

export function chanceOf(die: DieName, face: Face): number {
  return DIE_FACES[die].filter((each) => each === face).length / DIE_FACES[die].length;
}

/** The chance of each number of successes in `tries` tries. */
function binomial(tries: number, chance: number): number[] {
  let chances = [1];
  for (let tried = 0; tried < tries; tried++) {
    const before = chances;
    chances = [...before, 0].map((share, count) => share * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return chances;
}

/** The exact mean of `value` over the uncancelled results of a roll. */
export function expectation(roll: Roll, value: (damage: Damage) => number): number {
  const hit = chanceOf("attack", "hit") + (roll.battleStations ? chanceOf("attack", "battleStations") : 0);
  const crit = chanceOf("attack", "crit");
  const scoring = (hit + crit) * (roll.lock ? 2 - hit - crit : 1);
  const evadeChances = binomial(roll.defenseDice, chanceOf("defense", "evade"));
  let mean = 0;
  for (const [results, resultsChance] of binomial(roll.attackDice, scoring).entries()) {
    for (const [crits, critsChance] of binomial(results, crit / (hit + crit)).entries()) {
      for (const [evades, evadesChance] of evadeChances.entries()) {
        mean +=
          resultsChance * critsChance * evadesChance * value(afterEvades({ hits: results - crits, crits }, evades));
      }
    }
  }
  return mean;
}

export function expectedPoints(roll: Roll): number {
  return expectation(roll, pointsFor);
}

export function expectedDamage(roll: Roll): number {
  return expectation(roll, ({ hits, crits }) => hits + crits);
}
