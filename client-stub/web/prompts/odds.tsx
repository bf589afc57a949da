import type { VNode } from "preact";
import { type Roll, expectation, expectedPoints } from "../../../shared/odds/attack-odds.ts";
import { pointsFor } from "../../../shared/odds/dice.ts";
import { diceCount, listOf } from "../ui/words.ts";

/** The exact chance of each score, with standing bonuses and tokens but before any card changes a die. */
export function Odds({ roll, weapon }: { roll: Roll; weapon: string }): VNode {
  const chances = Array.from({ length: roll.attackDice + 2 }, (_, points) =>
    expectation(roll, (damage) => Number(pointsFor(damage) === points)),
  );
  const tokens = [roll.lock ? "the lock" : "", roll.battleStations ? "Battle Stations" : ""].filter(Boolean);
  return (
    <figure class="odds">
      <figcaption class="note">
        {weapon}, {diceCount(roll.attackDice)} against {roll.defenseDice}
        {tokens.length > 0 && `, spending ${listOf(tokens)}`}: <b>{expectedPoints(roll).toFixed(2)} points</b> on
        average, before any card changes a die.
      </figcaption>
      <ol class="plain-list" aria-label="Chance of each score">
        {chances.map((chance, points) => (
          <li key={points}>
            {(100 * chance).toFixed(chance < 0.1 ? 1 : 0)}%
            <i style={{ height: `${(2.5 * chance) / Math.max(...chances)}rem` }} />
            <b>
              <span class="visually-hidden">to score </span>
              {points}
            </b>
          </li>
        ))}
      </ol>
    </figure>
  );
}
