import type { VNode } from "preact";
import type { EventView } from "../../connection/index.ts";

export function Standings({ view }: { view: EventView }): VNode {
  return (
    <section class="panel stack" aria-label="Standings">
      <h2>Standings</h2>
      <table class="standings">
        <thead>
          <tr>
            <th>#</th>
            <th>Player</th>
            <th>Battle Points</th>
            <th>Won-lost</th>
            <th>Fleet Points</th>
            <th>Damage</th>
          </tr>
        </thead>
        <tbody>
          {view.standings.map(
            ({ rank, entrant, player, title, dropped, tieBreak, battlePoints, wins, losses, fleetPoints, damage }) => (
              <tr key={entrant}>
                <td>{rank}</td>
                <td>
                  <bdi>{player}</bdi> {title && <span class="tag good">{title}</span>}{" "}
                  {dropped && <span class="tag">dropped</span>}
                  {tieBreak && <div class="note">{tieBreak}</div>}
                </td>
                <td>
                  <b>{battlePoints}</b>
                </td>
                <td>
                  {wins}-{losses}
                </td>
                <td>{fleetPoints}</td>
                <td>{damage}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </section>
  );
}
