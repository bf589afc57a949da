import type { VNode } from "preact";
import { client } from "../player.ts";
import { Problem } from "../ui/problem.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { listOf } from "../ui/words.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function MyMatches(): VNode | null {
  const { value: tables = [], problem } = useLoaded(() => client.unfinishedTables());
  if (tables.length === 0 && !problem) return null;
  return (
    <section class="panel stack" aria-label="My unfinished matches">
      <h2>My unfinished matches</h2>
      <Problem text={problem} />
      <ul class="plain-list">
        {tables.map(({ id, status, players, round, openedAt }) => (
          <li key={id} class="row spread my-match">
            <a href={`/play/${id}`}>{listOf(players.filter(Boolean))}</a>
            <span class="note">
              {status === "lobby" ? "In the lobby" : round === 0 ? "Setting up" : `Round ${round}`} · opened{" "}
              {WHEN.format(new Date(openedAt))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
