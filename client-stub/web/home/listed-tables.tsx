import type { VNode } from "preact";
import { client } from "../player.ts";
import { Problem } from "../ui/problem.tsx";
import { usePolled } from "../ui/use-loaded.ts";
import { count, listOf } from "../ui/words.ts";

export function ListedTables(): VNode {
  const { value: tables, problem } = usePolled(() => client.listedTables(), 10_000);
  return (
    <section class="panel stack" aria-label="Open tables">
      <h2>Open tables</h2>
      <Problem text={problem} />
      {tables?.length === 0 && <p class="muted">No table is listed just now.</p>}
      <ul class="plain-list">
        {tables?.map(({ id, status, players, seats, round, invite }) => (
          <li key={id} class="row spread my-match">
            <span>
              <bdi>{listOf([...players])}</bdi>{" "}
              <span class="note">
                {invite
                  ? count(seats - players.length, "free seat")
                  : status === "lobby"
                    ? "About to start"
                    : round > 0
                      ? `Round ${round}`
                      : "Playing"}
              </span>
            </span>
            <span class="row">
              {invite && <a href={`/play/${id}#invite=${invite}`}>Join</a>}
              <a href={`/watch/${id}`}>Watch</a>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
