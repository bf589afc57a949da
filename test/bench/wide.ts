import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { PRESETS, Wolf359Client } from "../../client-stub/connection/index.ts";
import { exportText } from "../../shared/fleet/export.ts";
import { LARGEST_FLEET_POINTS } from "../../shared/protocol/limits.ts";
import { executablePath } from "../browser/chromium.ts";
import { eventOn } from "../support/events.ts";
import { swarm } from "../support/swarm.ts";
import { wolf359Host } from "./hosts/wolf359.ts";
import { openTables, percentile, rounded } from "./load.ts";
import { BUILT_COMMAND } from "./probed.ts";
import { recordMatch } from "./recorded.ts";

const FLEETS = Object.values(PRESETS);
const command = (...args) => promisify(execFile)(process.execPath, [BUILT_COMMAND, ...args]);

async function timeMatch({ host, time, note, visit }, match) {
  const { id } = host.lobbies.get(match).record;
  const client = new Wolf359Client(host.url);
  const [table] = await openTables(host, [match]);
  const delays = [];
  await time("play a whole match", async () => {
    // The pause keeps each socket under its limit of messages.
    for (; table.commandsLeft > 1; await sleep(2)) delays.push(await table.step());
  });
  note("one command, p99", percentile(delays, 0.99));
  await time("join late as a spectator", async () => (await client.watch(id)).close());
  await visit("page: watch", `/watch/${id}`, ".ship, .wreck");
  await table.playOut();
  await table.close();
  await sleep(200);
  await time("open a match that has left memory", async () => (await client.watch(id)).close());

  const replay = await time("fetch a replay", () => client.replay(id));
  const file = join(host.folder, "replay.json");
  writeFileSync(file, JSON.stringify(replay));
  note("(replay, kB)", Math.round(JSON.stringify(replay).length / 1000));
  await time("command: verify", () => command("verify", file));
  const page = await visit("page: replay", `/replay/${id}`, "[type=range]");
  for (const [what, frame] of [
    ["scrub to near the end", -20],
    ["scrub one moment back", -21],
  ] as const) {
    await time(what, async () => {
      await page
        .locator("[type=range]")
        .first()
        .fill(`${replay.frames.length + frame}`);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    });
  }
}

async function timeEvent({ host, time, visit }, players) {
  const names = Array.from({ length: players }, (_, index) => `Player ${index}`);
  const event = await eventOn({ client: () => new Wolf359Client(host.url) }, []);
  for (const [index, name] of names.slice(1).entries()) await event.enter(name, FLEETS[index % FLEETS.length]);
  await time("register, hand in a fleet and check in", () => event.enter(names[0], FLEETS[0]));
  await time("pair a round", () => event.pairRound(1));
  await time("load standings", () => event.view());
  await time("everyone loads standings at once", () =>
    Promise.all(event.clients.map((each) => each.event(event.id).view())),
  );
  await time("export standings", async () => (await fetch(`${host.url}/api/events/${event.id}/standings.csv`)).text());
  await visit("page: event", `/events/${event.id}`, "table");
}

async function timeTheRest({ host, time, visit }, scale) {
  for (let count = 0; count < 10 * scale; count++) await new Wolf359Client(host.url).openTable("Ann", { listed: true });
  await time("list tables", () => new Wolf359Client(host.url).listedTables());
  await visit("page: home", "/", "a[href^='/watch/']");
  await visit("page: fleets", "/fleets", "main button");
  await visit("page: new event", "/events", "form");
  const file = join(host.folder, "fleet.txt");
  writeFileSync(file, exportText(scale > 1 ? swarm({ limit: LARGEST_FLEET_POINTS }) : FLEETS[0]));
  await time("command: help", () => command("--help"));
  await time("command: fleet", () => command("fleet", file, "--limit", `${LARGEST_FLEET_POINTS}`));
}

/** What users do, through the interface that they use. Each cell is milliseconds, then the server's longest stall. */
export async function benchWide() {
  const sizes = {
    usual: { scale: 1, players: 51, match: recordMatch(FLEETS.slice(0, 2)) },
    large: { scale: 10, players: 512, match: recordMatch(Array(4).fill(swarm({ limit: LARGEST_FLEET_POINTS }))) },
  };
  const host = await wolf359Host([sizes.usual.match, sizes.large.match]);
  const browser = await chromium.launch({ executablePath });
  const results = {};
  try {
    for (const [size, { scale, players, match }] of Object.entries(sizes)) {
      const note = (what, figure) => ((results[what] ??= {})[size] = figure);
      const time = async (what, work) => {
        await host.probe("watchStalls");
        await sleep(15);
        const start = performance.now();
        const result = await work();
        const took = rounded(performance.now() - start);
        await sleep(15);
        note(what, [took, Math.round((await host.probe()).longestStall)]);
        return result;
      };
      let page;
      const visit = async (what, path, selector) => {
        await page?.close();
        page = await browser.newPage({ reducedMotion: "reduce" });
        await time(what, () => page.goto(host.url + path).then(() => page.locator(selector).first().waitFor()));
        return page;
      };
      const tools = { host, time, note, visit };
      note("(commands in the match)", match.inputs.length);
      await timeMatch(tools, match);
      await page.close();
      await timeEvent(tools, players);
      await timeTheRest(tools, scale);
      await page.close();
    }
    return results;
  } finally {
    await browser.close();
    await host.stop();
  }
}
