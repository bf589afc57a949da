import type { VNode } from "preact";

import { colorOf, labelOf } from "../../../shared/protocol/pieces.ts";
import { pointsOf } from "../board/drawing.tsx";
import { callSignOf } from "../board/pieces.tsx";
import { type ShownMatch, playerLabel } from "../match/shown-match.ts";
import { diceCount } from "../ui/words.ts";
import { type OrdinaryDie, luckOf, pointsOfShip, scoreByRound } from "./statistics.ts";

const PLOT = { left: 30, right: 290, top: 10, bottom: 170 };
/** By seat, so that the lines differ by more than colour. */
const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];
const MOST_ROUND_LABELS = 12;

export function ScoreByRound({ match }: { match: ShownMatch }): VNode {
  const { board, events } = match;
  const rounds = Math.max(1, board.round);
  const series = board.sides.map((_, seat) => scoreByRound(events, seat, rounds));
  const ceiling = 10 * Math.max(1, Math.ceil(Math.max(...series.flat()) / 10));
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds;
  const y = (score: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / ceiling;
  const labelled = Array.from({ length: rounds }, (_, index) => index + 1).filter(
    (round) => round % Math.ceil(rounds / MOST_ROUND_LABELS) === 0,
  );
  const spoken = series.map((scores, seat) => `${colorOf(seat)}: ${scores.slice(1).join(", ")}`).join(". ");
  return (
    <section class="panel stack">
      <h3>Score by round</h3>
      <svg class="chart" viewBox="0 0 300 192" role="img" aria-label={spoken}>
        {[0, ceiling / 2, ceiling].map((score) => (
          <g key={score}>
            <path class="rule" d={`M${PLOT.left} ${y(score)}H${PLOT.right}`} />
            <text x={PLOT.left - 14} y={y(score)}>
              {score}
            </text>
          </g>
        ))}
        {labelled.map((round) => (
          <text key={round} x={x(round)} y={PLOT.bottom + 14}>
            {round}
          </text>
        ))}
        {series.map((scores, seat) => (
          <polyline
            key={seat}
            class={`seat-${seat}`}
            stroke-dasharray={DASHES[seat]}
            points={pointsOf(scores.map((score, round) => ({ x: x(round), y: y(score) })))}
          />
        ))}
      </svg>
      <div class="row note">
        {series.map((_, seat) => (
          <span key={seat} class={`seat-${seat}`}>
            <svg class="chart key" viewBox="0 0 28 8" aria-hidden="true">
              <polyline points="0,4 28,4" stroke-dasharray={DASHES[seat]} />
            </svg>{" "}
            {playerLabel(match, seat)}
          </span>
        ))}
      </div>
    </section>
  );
}

export function DamageByShip({ match: { board, events } }: { match: ShownMatch }): VNode {
  const ships = board.ships
    .map((ship) => ({ ship, points: pointsOfShip(events, ship.id) }))
    .sort((a, b) => b.points - a.points);
  const most = Math.max(1, ...ships.map(({ points }) => points));
  return (
    <section class="panel stack">
      <h3>Damage by ship</h3>
      <ol class="plain-list bars">
        {ships.map(({ ship, points }) => (
          <li key={ship.id} class={`seat-${ship.seat}`} title={labelOf(ship)}>
            <span>
              <span class="seat-name">{callSignOf(ship)}</span> {ship.name}
            </span>
            <i style={{ width: `${(100 * points) / most}%` }} />
            <b>{points}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function LuckCell({ match, seat, die }: { match: ShownMatch; seat: number | null; die: OrdinaryDie }): VNode {
  const { dice, successes, expected } = luckOf(match.events, seat, die);
  const margin = successes - expected;
  return (
    <td>
      <b class={margin < 0 ? "problem" : "good"}>
        {margin < 0 ? "−" : "+"}
        {Math.abs(margin).toFixed(1)}
      </b>{" "}
      <span class="note">
        {successes} from {diceCount(dice)}, {expected.toFixed(1)} expected
      </span>
    </td>
  );
}

export function DiceLuck({ match }: { match: ShownMatch }): VNode {
  return (
    <section class="panel stack">
      <h3>Dice luck</h3>
      <table aria-label="Dice luck">
        <thead>
          <tr>
            <th>Roller</th>
            <th>Hits and Criticals</th>
            <th>Evades</th>
          </tr>
        </thead>
        <tbody>
          {[...match.board.sides.keys(), null].map((seat) => (
            <tr key={String(seat)}>
              <th scope="row">{seat === null ? "The Cube" : playerLabel(match, seat)}</th>
              <LuckCell match={match} seat={seat} die="attack" />
              <LuckCell match={match} seat={seat} die="defense" />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
