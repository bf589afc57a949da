import type { VNode } from "preact";
import type { ShownMatch } from "../match/shown-match.ts";
import { client, receiptFor } from "../player.ts";
import { Pending, Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { Fairness } from "./fairness.tsx";
import { BackToEvent } from "../events/seat-call.tsx";
import { DownloadLink } from "./download-link.tsx";
import { Result } from "./result.tsx";

interface TableResultProps {
  readonly table: string;
  readonly match: ShownMatch;
  /** The id of the rematch, once somebody has asked for one. */
  readonly rematch: string;
  /** The id of the match's event, or "". */
  readonly event: string;
}

function Rematch({ table, match, rematch }: TableResultProps): VNode | null {
  const task = useTask();
  if (match.ownSeat === undefined)
    return rematch ? (
      <a class="button" href={`/watch/${rematch}`}>
        Watch the rematch
      </a>
    ) : null;
  const open = async (): Promise<void> => location.assign(`/play/${(await client.rematch(table)).id}`);
  return (
    <>
      <button type="button" class={rematch ? "primary" : ""} disabled={task.isBusy} onClick={() => task.run(open)}>
        {rematch ? "Join the rematch" : "Rematch"}
      </button>
      <Problem text={task.problem} />
    </>
  );
}

export default function TableResult(props: TableResultProps): VNode {
  const { table, match } = props;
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
        {props.event ? <BackToEvent id={props.event} /> : <Rematch {...props} />}
        <a class="button" href="/">
          New match
        </a>
      </div>
    </Result>
  );
}
