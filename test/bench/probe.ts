// Loaded with --import into each server under test, so that the server itself runs as shipped.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 5 });
  process.on("message", (question) => {
    if (question === "watchStalls") delays.enable();
    if (question === "collect") globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    process.send({ cpuSeconds: (user + system) / 1e6, rss, heapUsed, longestStall: delays.max / 1e6 });
    delays.reset();
  });
  process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
  process.channel.unref();
}
