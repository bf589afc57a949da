import seedrandom from "seedrandom";
import { playedResult, recordResult } from "../../server/tournament/results.ts";
import { bareEvent } from "../support/events.ts";

/** The slowest round of a nine-round event with random results. */
export function benchPairing(players) {
  const random = seedrandom("pairing");
  const { event, enter, pairNext } = bareEvent(9, random);
  for (let count = 0; count < players; count++) enter();
  let slowest = 0;
  for (let round = 0; round < 9; round++) {
    const start = performance.now();
    const { tables } = pairNext();
    slowest = Math.max(slowest, performance.now() - start);
    for (const pairing of tables) {
      const scores = [random(), random()].map((share) => Math.floor(share * 40));
      recordResult(event, pairing, playedResult(pairing, scores, scores[1] > scores[0] ? 1 : 0, [0, 0]));
    }
  }
  return { players, slowestRoundMs: Math.round(slowest) };
}
