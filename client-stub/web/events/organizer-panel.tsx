import type { VNode } from "preact";
import { organizerKeys } from "../player.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { LoopbackWarning, ShareLink } from "../ui/share-link.tsx";
import { count } from "../ui/words.ts";
import { ActButton, ClockButtons } from "./act-buttons.tsx";
import { type EventProps, isRoundOver } from "./event-props.ts";

function NextStep(props: EventProps): VNode {
  const { view } = props;
  const round = view.rounds.length + 1;
  if (!isRoundOver(view)) {
    return (
      <ClockButtons
        {...props}
        isPaused={view.rounds.at(-1)?.tables.every(({ result, isPaused }) => result ?? isPaused) ?? false}
      />
    );
  }
  const hasMore = round <= view.settings.rounds;
  const ready = view.entrants.filter(
    ({ checkedIn, dropped, fleet }) => checkedIn && !dropped && (fleet === "legal" || fleet === "accepted"),
  );
  return (
    <>
      {hasMore && (
        <ActButton {...props} act={{ type: "pairRound", round }} label={`Pair round ${round}`} class="primary" />
      )}
      {!view.fleetsLocked && <ActButton {...props} act={{ type: "lockFleets" }} label="Lock fleets" />}
      {round > 1 && !hasMore && <ActButton {...props} act={{ type: "finish" }} label="End the event" class="primary" />}
      {round > 1 && hasMore && (
        <DialogButton label="End early">
          {() => (
            <ActButton {...props} act={{ type: "finish" }} label="End the event on these standings" class="danger" />
          )}
        </DialogButton>
      )}
      {hasMore && (
        <span class="note">
          {count(ready.length, "player")} of {view.entrants.length} ready
        </span>
      )}
    </>
  );
}

export function OrganizerPanel({ joinKey, ...props }: EventProps & { joinKey: string }): VNode | null {
  const { id, status } = props.view;
  const key = organizerKeys.value[id];
  return status === "finished" ? null : (
    <section class="panel stack no-print" aria-label="Organizer">
      <h2>Organizer</h2>
      <div class="row">
        <NextStep {...props} />
      </div>
      <details open={status === "registration"}>
        <summary>Links</summary>
        <div class="columns event-links">
          <ShareLink label="Link to join" path={`/events/${id}#join=${joinKey}`} note="Give this to the players." />
          <ShareLink label="Public page" path={`/events/${id}`} note="Pairings, scores and standings, for anyone." />
        </div>
        <LoopbackWarning />
        {key && (
          <DialogButton label="Show my private link" class="small">
            {() => (
              <ShareLink
                label="Organizer's link"
                path={`/events/${id}#key=${key}`}
                note="Keep it to yourself: it runs this event from any device."
              />
            )}
          </DialogButton>
        )}
      </details>
    </section>
  );
}
