// How often each bot beats the level below: node test/bench/bots.ts [FLEET_FILE…]
// Each fleet plays its mirror from both seats. Seeds are new on each run.
import { randomUUID } from "node:crypto";
import { readFleetFile } from "../../server/cli/read-fleet.ts";
import { playBatch } from "../../server/lab/batch.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";

const GAMES = 400;
const files = process.argv.slice(2);
const fleets = files.length > 0 ? await Promise.all(files.map((file) => readFleetFile(file))) : Object.values(PRESETS);

for (const pair of [
  ["ensign", "cadet"],
  ["admiral", "ensign"],
]) {
  const jobFor = (index) => ({
    fleets: Array(2).fill(fleets[Math.floor(index / 2) % fleets.length]),
    bots: index % 2 ? pair.toReversed() : pair,
    rounds: 10,
    seed: randomUUID(),
    keepsReplay: false,
  });
  const games = await Array.fromAsync(playBatch(GAMES, jobFor));
  const wins = games.filter(({ result }, index) => result.winner === index % 2).length;
  console.log(`${pair[0]} beat ${pair[1]} in ${wins} of ${GAMES} matches, with ${fleets.length} fleets`);
}
