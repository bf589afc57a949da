import type { VNode } from "preact";
import { type Roll, expectation, expectedPoints } from "../../../shared/odds/attack-odds.ts";
import { pointsFor } from "../../../shared/odds/dice.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { CUBE } from "../../../shared/protocol/cube.ts";
import { aimAtCube } from "../board/rulings.ts";
import { diceCount, listOf } from "../ui/words.ts";

function primaryRoll(ship: Ship, board: Board): Roll | undefined {
  const { range, isObstructed } = aimAtCube(ship, ship.arc, board.obstacles);
  if (range === undefined) return undefined;
  return {
    attackDice: ship.weapon + Number(range === 1),
    defenseDice: Math.max(0, CUBE.agility + Number(range === 3) + Number(isObstructed) - ship.scan),
    battleStations: ship.battleStations > 0,
    lock: ship.lock === CUBE.id,
  };
}

/** The exact chance of each score with the primary weapon. */
export function Odds({ ship, board }: { ship: Ship; board: Board }): VNode | null {
  const roll = primaryRoll(ship, board);
  if (!roll) return null;
  const chances = Array.from({ length: roll.attackDice + 2 }, (_, points) =>
    expectation(roll, (damage) => Number(pointsFor(damage) === points)),
  );
  const tokens = [roll.lock ? "the lock" : "", roll.battleStations ? "Battle Stations" : ""].filter(Boolean);
  const hasEffects =
    ship.criticals.length + ship.effects.length > 0 || ship.cards.some(({ status }) => status === "automated");
  return (
    <figure class="odds">
      <figcaption class="note">
        Primary weapon, {diceCount(roll.attackDice)} against {roll.defenseDice}
        {tokens.length > 0 && `, spending ${listOf(tokens)}`}: <b>{expectedPoints(roll).toFixed(2)} points</b> on
        average{hasEffects && ", not counting cards or damage"}.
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
