import type { VNode } from "preact";
import type { ShownMatch } from "../match/shown-match.ts";
import { client, receiptFor } from "../player.ts";
import { Pending } from "../ui/problem.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Fairness } from "./fairness.tsx";
import { DownloadLink } from "./download-link.tsx";
import { Result } from "./result.tsx";

export default function TableResult({ table, match }: { table: string; match: ShownMatch }): VNode {
  const { value: replay, problem } = useLoaded(() => client.replay(table));
  // The dice to check are the ones that this page was shown, whatever the replay lists.
  const checked = replay && { ...replay, events: match.events };
  return (
    <Result match={match}>
      {checked ? (
        <Fairness replay={checked} receipt={match.ownSeat === undefined ? undefined : receiptFor(table)} />
      ) : (
        <Pending problem={problem} />
      )}
      <div class="row">
        <a class="button primary" href={`/replay/${table}`}>
          Watch the replay
        </a>
        <DownloadLink table={table} />
        <a class="button" href="/">
          New match
        </a>
      </div>
    </Result>
  );
}
