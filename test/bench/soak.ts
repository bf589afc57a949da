import { setTimeout as sleep } from "node:timers/promises";
import { wolf359Host } from "./hosts/wolf359.ts";
import { PlayedTable, paced, percentile, rounded } from "./load.ts";
import { recordMatches } from "./recorded.ts";

const [TABLES, SPECTATORS_EACH] = [1000, 5];
const USUAL_COMMANDS = 170;
const megabytes = (bytes) => Math.round(bytes / 2 ** 20);

/** A full server for a while. A table whose match ends is replaced, and a silent socket sends the client's heartbeat. */
export async function benchSoak({ minutes, perSecond }) {
  const recorded = recordMatches(200);
  const needed = 2 * TABLES + (minutes * 60 * perSecond) / USUAL_COMMANDS;
  const matches = Array.from({ length: needed }, (_, index) => ({ ...recorded[index % recorded.length] }));
  const host = await wolf359Host(matches);
  const beatEvery = (client, interval) => {
    const timer = setInterval(() => host.heartbeat(client), interval * (0.9 + Math.random() / 5));
    client.socket.on("message", () => timer.refresh()).once("close", () => clearInterval(timer));
  };
  const open = async (index, commandsPlayed = 0) => {
    const address = `127.0.1.${1 + (index % 200)}`;
    const table = await PlayedTable.open(host, matches.pop(), address);
    await sleep(2);
    for (let played = 0; played < commandsPlayed && table.commandsLeft > 1; played++) await table.step();
    while (table.spectators.length < SPECTATORS_EACH) table.spectators.push(await host.watch(table.match, address));
    for (const client of table.clients) beatEvery(client, table.players.includes(client) ? 2500 : 15_000);
    return table;
  };

  const tables = [];
  const replacing = new Set();
  const step = async (table, index) => {
    const delay = await table.step();
    if (table.isOver) {
      const next = table.close().then(async () => ((tables[index] = await open(index)), replacing.delete(next)));
      replacing.add(next);
    }
    return delay;
  };
  try {
    // Each starts at a different point, so that matches end at an even rate.
    for (let first = 0; first < TABLES; first += 50)
      tables.push(
        ...(await Promise.all(
          Array.from({ length: 50 }, (_, each) => open(first + each, Math.random() * USUAL_COMMANDS)),
        )),
      );

    const heapBefore = (await host.probe("collect")).heapUsed;
    await paced(tables, { perSecond, seconds: 5 }, step);
    let [before, delays] = [await host.probe("watchStalls"), []];
    const byMinute = [];
    while (byMinute.length < minutes) {
      const latest = await paced(tables, { perSecond, seconds: 60 }, step);
      const after = await host.probe();
      byMinute.push({
        commandsPerSecond: Math.round(latest.length / 60),
        p99: percentile(latest, 0.99),
        longestStall: rounded(after.longestStall),
        cores: rounded((after.cpuSeconds - before.cpuSeconds) / 60),
        residentMb: megabytes(after.rss),
      });
      console.error(JSON.stringify(byMinute.at(-1)));
      [before, delays] = [after, delays.concat(latest)];
    }
    await Promise.all(replacing);
    const liveHeapMb = [heapBefore, (await host.probe("collect")).heapUsed].map(megabytes);
    return { p50: percentile(delays, 0.5), p99: percentile(delays, 0.99), liveHeapMb, byMinute };
  } finally {
    await host.stop();
  }
}
