import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serveProcess } from "../support/process.ts";
import { eventually, isMidAttack } from "../support/server.ts";
import { Load } from "./load.ts";

/** The people and the bots at each table. */
const TABLES = [
  [2, 0],
  [2, 0],
  [3, 0],
  [4, 0],
  [1, 1],
  [2, 1],
];

/** Kills a real server at random moments while several tables play. */
export async function crashDrill({ quick }) {
  const kills = quick ? 6 : 200;
  const folder = mkdtempSync(join(tmpdir(), "wolf359-drill-"));
  let server = await serveProcess(folder);
  const load = new Load(server.url);
  const problems = [];
  let [trials, killsInMidAttack, tablesPlaying] = [0, 0, TABLES.length];

  const isAnyMidAttack = () =>
    load.connections.values().some(({ state, view }) => state === "connected" && isMidAttack(view));
  const waitFor = (test) => eventually(() => problems.length > 0 || test());
  const kill = async () => {
    const { stderr } = await server.kill("SIGKILL");
    if (stderr) problems.push(`The server reported: ${stderr}`);
  };

  const keepPlaying = async ([people, bots]) => {
    try {
      while (trials < kills) await load.playMatch(people, bots);
    } catch (error) {
      if (!load.isStopped) problems.push(error.message);
    }
    tablesPlaying--;
  };
  const tables = TABLES.map(keepPlaying);

  try {
    while (trials < kills && problems.length === 0) {
      const target = load.acknowledged + randomInt(1, 120);
      await waitFor(() => load.acknowledged >= target);
      if (trials % 2 === 1) await waitFor(isAnyMidAttack);
      else await sleep(randomInt(10));
      killsInMidAttack += Number(isAnyMidAttack());
      await kill();
      if (++trials % 20 === 0) console.error(`${trials} of ${kills} kills`);
      server = await serveProcess(folder, { port: server.port });
    }
    await waitFor(() => tablesPlaying === 0);
    assert.ok(problems.length > 0 || killsInMidAttack > 0, "no kill fell in mid-attack");
  } catch (error) {
    problems.push(`Play stopped after ${trials} kills. ${error.message}`);
  } finally {
    load.stop();
    await kill();
    await Promise.all(tables);
    rmSync(folder, { recursive: true });
  }
  return { trials, problems, killsInMidAttack, commands: load.acknowledged, matchesVerified: load.verified };
}
