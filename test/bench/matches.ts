import { simulate } from "../../server/match/simulate.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";

const FLEETS = Object.values(PRESETS);

/** Whole matches for `seconds`, through every pairing of the fleets. Seeds are new on each run. */
function play(seconds, fleets) {
  const [run, start, cpuBefore] = [Math.random(), performance.now(), process.threadCpuUsage()];
  let matches = 0;
  let rounds = 0;
  for (; performance.now() - start < seconds * 1000; matches++) {
    const pair = [fleets[matches % fleets.length], fleets[Math.floor(matches / fleets.length) % fleets.length]];
    rounds += simulate({ fleets: pair, bots: ["cadet", "cadet"], rounds: 10, seed: `${run}:${matches}` }).rounds;
  }
  const { user, system } = process.threadCpuUsage(cpuBefore);
  return {
    matchesPerSecond: Math.round(matches / ((performance.now() - start) / 1000)),
    matchesPerCpuSecond: Math.round(matches / ((user + system) / 1e6)),
    meanRounds: Number((rounds / matches).toFixed(1)),
  };
}

export function benchMatches(seconds, fleets = FLEETS) {
  play(seconds / 2, fleets);
  return play(seconds, fleets);
}
