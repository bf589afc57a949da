import type { VNode } from "preact";
import { DeviceLink } from "../table/device-link.tsx";
import type { TableProps } from "../table/table-props.ts";
import { LoopbackWarning, ShareLink, WatchLink } from "../ui/share-link.tsx";
import { Countdown } from "../table/countdown.tsx";
import { Chat } from "../table/chat.tsx";
import { delayNote } from "./labels.ts";
import { OwnFleet } from "./own-fleet.tsx";
import { Seats } from "./seats.tsx";
import { Terms } from "./terms.tsx";

export function Lobby({ connection, view }: TableProps): VNode {
  const { own } = view;
  return (
    <>
      <h1>
        <bdi>{view.seats[0]?.name}</bdi>’s table
      </h1>
      <Terms settings={view.settings} />
      {view.event && (
        <p>
          {view.expiresAt > 0 && (
            <>
              Whoever is not ready in <Countdown connection={connection} to={view.expiresAt} /> is a no-show.{" "}
            </>
          )}
          <a href={`/events/${view.event}`}>Back to the event</a>
        </p>
      )}
      <div class="columns lobby">
        <div class="stack">
          <Seats connection={connection} view={view} />
          {own ? (
            <OwnFleet connection={connection} view={view} own={own} />
          ) : (
            <p class="panel muted">
              You are watching{delayNote(view.settings)}. {!view.event && "To play, ask the host for the link to play."}
            </p>
          )}
          <Chat connection={connection} view={view} />
        </div>
        <section class="panel stack" aria-label="Links">
          <h2>Invite</h2>
          {own?.invite && (
            <ShareLink
              label="Link to play"
              path={`/play/${connection.id}#invite=${own.invite}`}
              note="Whoever opens it can take a free seat."
            />
          )}
          <WatchLink table={connection.id} />
          <LoopbackWarning />
          {own && <DeviceLink connection={connection} />}
        </section>
      </div>
    </>
  );
}
