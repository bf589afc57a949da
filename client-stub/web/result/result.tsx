import type { ComponentChildren, VNode } from "preact";
import { END_REASONS } from "../match/describe-event.ts";
import { type ShownMatch, playerLabel } from "../match/shown-match.ts";
import { DamageByShip, DiceLuck, ScoreByRound } from "./charts.tsx";
import "./result.css";

/** `children` go under the scores. */
export function Result({ match, children }: { match: ShownMatch; children?: ComponentChildren }): VNode {
  const { board, events, players, ownSeat } = match;
  const ending = events.findLast((event) => event.type === "matchEnded");
  const wasDrawn = events.some((event) => event.type === "diceRolled" && event.reason === "rollOff");
  return (
    <section class="result stack" aria-label="Result" tabindex={0}>
      <div class={`panel stack verdict seat-${board.winner}`}>
        <h2>
          {board.winner === ownSeat ? (
            "You win"
          ) : (
            <>
              <bdi>{players[board.winner]}</bdi> wins
            </>
          )}
        </h2>
        <p class="muted">
          {ending && END_REASONS[ending.reason]} {wasDrawn && "The scores were level, so dice settled it."}
        </p>
        <table aria-label="Final scores">
          <thead>
            <tr>
              <th>Player</th>
              <th>Damage</th>
              <th>Battle Points</th>
            </tr>
          </thead>
          <tbody>
            {board.sides.map(({ score, battlePoints, conceded }, seat) => (
              <tr key={seat} class={`seat-${seat}`}>
                <th scope="row" class="seat-name">
                  {playerLabel(match, seat)} {conceded && <span class="tag">conceded</span>}
                </th>
                <td>{score}</td>
                <td>{battlePoints}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {children}
      </div>
      <div class="columns">
        <ScoreByRound match={match} />
        <DamageByShip match={match} />
      </div>
      <DiceLuck match={match} />
    </section>
  );
}
