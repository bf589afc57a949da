import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { client } from "../player.ts";
import { usePolled } from "../ui/use-loaded.ts";

export const POLL = 2000;

/** Takes the player to a new table, once, so that they can come back to look at the event. */
export function useSeatCall(table: string | undefined): void {
  useEffect(() => {
    if (!table || sessionStorage.getItem("wolf359.calledTo") === table || location.pathname === `/play/${table}`)
      return;
    sessionStorage.setItem("wolf359.calledTo", table);
    location.assign(`/play/${table}`);
  }, [table]);
}

/** A player who lingers over a result is still called to the next round. */
export function BackToEvent({ id }: { id: string }): VNode {
  useSeatCall(usePolled(() => client.event(id).own(), POLL).value?.entrant?.table);
  return (
    <a class="button primary" href={`/events/${id}`}>
      Back to the event
    </a>
  );
}
