import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { EventTable } from "../../../shared/events/views.ts";
import { Countdown } from "../table/countdown.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { ClockButtons } from "./act-buttons.tsx";
import { Correction } from "./correction.tsx";
import { type EventProps, nameOf } from "./event-props.ts";

const OUTCOMES = { win: "won", loss: "", bye: "walkover", noShow: "no-show" };

function Progress({ table }: { table: EventTable }): VNode {
  const { status, isPaused, millisecondsLeft: left } = table;
  const clock = useMemo(() => {
    const receivedAt = performance.now();
    return { timeUntil: (to: number) => Math.max(0, to - (isPaused ? 0 : performance.now() - receivedAt)) };
  }, [table]);
  const stage = { waiting: "Waiting for players", playing: left === 0 ? "Last round" : "Playing", over: "Over" };
  return (
    <span class="note">
      {isPaused ? "Paused" : stage[status]} {!!left && <Countdown connection={clock} to={left} />}
    </span>
  );
}

export function RoundPanel({
  round,
  isOrganizer,
  ...props
}: EventProps & { round: number; isOrganizer?: boolean }): VNode {
  const { view } = props;
  const { tables = [], bye = null } = view.rounds[round - 1] ?? {};
  return (
    <section class="panel stack" aria-label={`Round ${round}`}>
      <h2>Round {round}</h2>
      <ol class="plain-list">
        {tables.map((table) => (
          <li key={table.id} class="pairing">
            <span class="note">Table {table.number}</span>
            {table.entrants.map((entrant, seat) => {
              const outcome = OUTCOMES[table.result?.[seat]?.outcome ?? "loss"];
              return (
                <span key={seat} class={`seat-${seat}`}>
                  <bdi class="seat-name">{nameOf(view, entrant)}</bdi>
                  {table.scores && (
                    <>
                      : <b>{table.scores[seat]}</b>
                    </>
                  )}{" "}
                  {outcome && <span class="tag">{outcome}</span>}
                </span>
              );
            })}
            <Progress table={table} />
            <span class="row no-print">
              {table.status !== "over" && <a href={`/watch/${table.id}`}>Watch</a>}
              {table.hasReplay && <a href={`/replay/${table.id}`}>Replay</a>}
              {isOrganizer && !table.result && (
                <ClockButtons {...props} table={table.number} isPaused={table.isPaused} />
              )}
              {isOrganizer && (
                <DialogButton label="Correct" title={`Correct table ${table.number}`} class="small">
                  {(close) => <Correction {...props} round={round} table={table} onDone={close} />}
                </DialogButton>
              )}
            </span>
          </li>
        ))}
      </ol>
      {bye !== null && (
        <p class="note">
          Bye: <bdi>{nameOf(view, bye)}</bdi>
        </p>
      )}
    </section>
  );
}
