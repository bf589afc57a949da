import { setImmediate as nextTurn } from "node:timers/promises";
import { createClock } from "@sinonjs/fake-timers";
import { testServer } from "./server.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** A real server whose clock moves only when the test moves it. */
export async function clockedServer(options = {}) {
  const clock = createClock(0);
  let busy = 0;
  const timers = {
    now: () => clock.now,
    after(delay, callback) {
      if (delay > 0) {
        const timeout = clock.setTimeout(callback, delay);
        return () => clock.clearTimeout(timeout);
      }
      let isCancelled = false;
      busy++;
      setImmediate(() => {
        busy--;
        if (!isCancelled) callback();
      });
      return () => (isCancelled = true);
    },
  };
  const watch = (store) =>
    new Proxy(store, {
      get:
        (_, method) =>
        (...args) => {
          busy++;
          return store[method](...args).finally(() => busy--);
        },
    });
  const test = await testServer({ timers, watch, ...options });

  /** The server has nothing in hand: no query, and nothing due. */
  const settle = async () => {
    for (let quietTurns = 0; quietTurns < 2; quietTurns = busy > 0 ? 0 : quietTurns + 1) await nextTurn();
  };
  /** Time passes with nothing able to run, as when the machine is off. */
  const jump = async (time) => {
    clock.tick(time);
    await settle();
  };
  /** Time passes a second at a time, and the server does everything that falls due. */
  const advance = async (time) => {
    await settle();
    for (let left = time; left > 0; left -= SECOND) await jump(Math.min(left, SECOND));
    await test.flush();
  };
  return Object.assign(test, { advance, jump });
}
