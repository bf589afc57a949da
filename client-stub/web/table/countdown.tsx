import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableConnection } from "../../connection/index.ts";

const TICK = 250;
const URGENT_SECONDS = 10;

/** Counts down to a time on the server's clock. */
export function Countdown({ connection, to }: { connection: Pick<TableConnection, "timeUntil">; to: number }): VNode {
  const secondsLeft = (): number => Math.round(connection.timeUntil(to) / 1000);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(secondsLeft()), TICK);
    return () => clearInterval(timer);
  }, [connection, to]);
  const seconds = secondsLeft();
  return (
    <span class={seconds <= URGENT_SECONDS ? "clock urgent" : "clock"} role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
