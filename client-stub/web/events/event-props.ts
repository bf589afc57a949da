import type { EventClient, EventView } from "../../connection/index.ts";

export interface EventProps {
  readonly view: EventView;
  readonly api: EventClient;
  /** Runs a change, shows why if it is refused, and loads the event again. */
  readonly run: (change: () => Promise<unknown>) => void;
}

export function nameOf({ entrants }: EventView, entrant: number): string {
  return entrants[entrant]?.name ?? "";
}

export function isRoundOver({ rounds }: EventView): boolean {
  return rounds.at(-1)?.tables.every(({ result }) => result) ?? true;
}
