import type { Timers } from "./service-time.ts";

const BEAT = 1000;

/** Does `work` after `firstDelay`, and then a second after each time it ends. It must not reject. */
export function startBeat(timers: Timers, work: () => Promise<void>, firstDelay = BEAT): { stop(): Promise<void> } {
  let isStopped = false;
  let working = Promise.resolve();
  const beat = (): void => {
    working = work().finally(() => {
      if (!isStopped) cancel = timers.after(BEAT, beat);
    });
  };
  let cancel = timers.after(firstDelay, beat);
  return {
    stop() {
      isStopped = true;
      cancel();
      return working;
    },
  };
}
