import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchEvent } from "../../../shared/protocol/events.ts";

/** Milliseconds at normal speed. Other events pass at once. */
const DURATIONS: Partial<Record<MatchEvent["type"], number>> = {
  shipMoved: 550,
  attackDeclared: 450,
  cubeFired: 450,
  attackResolved: 500,
  shipDestroyed: 650,
};
/** Playback doubles its pace for this many events waiting, so that it never falls far behind. */
const BACKLOG_TO_HURRY = 8;
const LONGEST_BACKLOG = 60;

export function durationOf({ type }: MatchEvent): number {
  return DURATIONS[type] ?? 0;
}

export interface Playback {
  /** The events before this one have been shown. The board already holds the results of the rest. */
  readonly cursor: number;
  /** How far the event at the cursor has got, from 0 to 1. */
  readonly progress: ReadonlySignal<number>;
  readonly skip: () => void;
}

/** Plays the events that arrive after the first render. A speed of 0 shows each at once. */
export function usePlayback(events: readonly MatchEvent[], speed: number): Playback {
  const [shown, setShown] = useState(events.length);
  const progress = useSignal(0);
  const waiting = events.slice(shown).flatMap((event, offset) => (durationOf(event) > 0 ? [shown + offset] : []));
  const isAnimating = speed > 0 && !document.hidden && waiting.length <= LONGEST_BACKLOG;
  const cursor = (isAnimating ? waiting[0] : undefined) ?? events.length;
  const current = events[cursor];
  const pace = useRef(1);
  pace.current = speed * (1 + waiting.length / BACKLOG_TO_HURRY);

  const showUpTo = (index: number): void => {
    progress.value = 0;
    setShown(index);
  };
  useEffect(() => {
    if (!current) return showUpTo(cursor);
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const now = performance.now();
      const reached = progress.peek() + ((now - last) * pace.current) / durationOf(current);
      last = now;
      if (reached >= 1) return showUpTo(cursor + 1);
      progress.value = reached;
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [cursor, current]);

  return { cursor, progress, skip: () => showUpTo(events.length) };
}
