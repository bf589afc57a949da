import assert from "node:assert/strict";
import { boardgameIoHost, installPeers, rawWsHost, stockColyseusHost } from "./hosts/peers.ts";
import { wolf359Host } from "./hosts/wolf359.ts";
import { metered, openTables, paced, percentile, rounded, sum } from "./load.ts";
import { recordMatches } from "./recorded.ts";

const SPECTATORS = 1000;
const QUICK = { warmUp: 28, measured: 16, forDelta: 2, pacedSeconds: 2, fanOutCommands: 70 };
const FULL = { warmUp: 100, measured: 100, forDelta: 100, pacedSeconds: 20, fanOutCommands: 120 };

/** Plays the matches side by side, each with one command in flight, and checks the scores. */
async function saturated(host, matches) {
  const tables = await openTables(host, matches);
  const clients = tables.flatMap((table) => table.clients);
  const cost = await metered(host, clients, () => Promise.all(tables.map((table) => table.playOut())));
  for (const match of matches) assert.deepEqual(await host.scores(match), match.scores);
  await Promise.all(tables.map((table) => table.close()));
  return {
    commandsPerCpuSecond: Math.round(sum(matches.map(({ inputs }) => inputs.length)) / cost.cpuSeconds),
    bytesPerUpdate: Math.round(cost.bytes / cost.updates),
  };
}

async function latency(host, matches, seconds) {
  const tables = await openTables(host, matches);
  await paced(tables, { perSecond: 200, seconds: 1 });
  const delays = await paced(tables, { perSecond: 200, seconds });
  await Promise.all(tables.map((table) => table.close()));
  return { p50: percentile(delays, 0.5), p99: percentile(delays, 0.99) };
}

async function fanOut(host, match, commands) {
  const [table] = await openTables(host, [match]);
  while (table.spectators.length < SPECTATORS) table.spectators.push(await host.watch(match));
  const play = async (count) => {
    for (let sent = 0; sent < count && !table.isOver; sent++) await table.step();
  };
  await play(20);
  const { cpuSeconds, updates, bytes } = await metered(host, table.spectators, () => play(commands));
  await table.close();
  return { microsecondsPerUpdate: rounded((cpuSeconds * 1e6) / updates), bytesPerUpdate: Math.round(bytes / updates) };
}

async function using(starting, work) {
  const host = await starting;
  return work(host).finally(() => host.stop());
}

/** The same recorded matches through each host, one host at a time. */
export async function benchHosting(isQuick) {
  installPeers();
  const size = isQuick ? QUICK : FULL;
  const [warmUp, measured, timed] = [size.warmUp, size.measured, 60].map((count) => recordMatches(count));
  const watched = { ...measured.reduce((a, b) => (a.inputs.length > b.inputs.length ? a : b)) };
  // boardgame.io is slow in this mode, so a quick run compares bytes on fewer matches.
  const forDelta = measured.slice(0, size.forDelta).map((match) => ({ ...match }));

  const wolf359 = await using(wolf359Host([...warmUp, ...measured, ...forDelta, ...timed, watched]), async (host) => {
    await saturated(host, warmUp);
    return {
      commandsPerCpuSecond: (await saturated(host, measured)).commandsPerCpuSecond,
      bytesPerUpdate: (await saturated(host, forDelta)).bytesPerUpdate,
      ...(await latency(host, timed, size.pacedSeconds)),
      fanOut: await fanOut(host, watched, size.fanOutCommands),
    };
  });
  const warmedUp = (host) => saturated(host, warmUp).then(() => saturated(host, measured));
  const whole = await using(boardgameIoHost("whole"), warmedUp);
  const outside = isQuick ? undefined : await using(boardgameIoHost("outside"), warmedUp);
  const delta = await using(boardgameIoHost("delta"), (host) => saturated(host, forDelta));
  const stock = await using(stockColyseusHost(), (host) => latency(host, timed, size.pacedSeconds));
  const raw = await using(rawWsHost(wolf359.fanOut.bytesPerUpdate), (host) =>
    fanOut(host, watched, size.fanOutCommands),
  );

  return {
    commandsVsBoardgameIo: rounded(
      wolf359.commandsPerCpuSecond / Math.max(whole.commandsPerCpuSecond, delta.commandsPerCpuSecond),
    ),
    bytesVsBoardgameIo: rounded(wolf359.bytesPerUpdate / Math.min(whole.bytesPerUpdate, delta.bytesPerUpdate)),
    latencyVsStockColyseus: rounded(wolf359.p99 / stock.p99),
    fanOutVsRawWs: rounded(wolf359.fanOut.microsecondsPerUpdate / raw.microsecondsPerUpdate),
    hosts: {
      wolf359,
      boardgameIo: whole,
      boardgameIoDelta: delta,
      boardgameIoOutsideG: outside,
      stockColyseus: stock,
      rawWs: { fanOut: raw },
    },
  };
}
