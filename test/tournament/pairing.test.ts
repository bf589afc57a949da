import assert from "node:assert/strict";
import seedrandom from "seedrandom";
import { playedResult, recordResult } from "../../server/tournament/results.ts";
import { standingsOf } from "../../server/tournament/standings.ts";
import { bareEvent } from "../support/events.ts";

const key = (a, b) => `${Math.min(a, b)}-${Math.max(a, b)}`;

/** By trying every way, so that it shares nothing with the matching under test. */
function canPair([first, ...rest], met) {
  if (first === undefined) return true;
  return rest.some((other, index) => !met.has(key(first, other)) && canPair(rest.toSpliced(index, 1), met));
}

function playRandomly(event, tables, random) {
  for (const pairing of tables) {
    const scores = [0, 1].map(() => Math.floor(random() * 40));
    recordResult(event, pairing, playedResult(pairing, scores, scores[1] > scores[0] ? 1 : 0, [30, 40]));
  }
}

describe("Swiss pairing", () => {
  it("holds the pairing and scoring rules for 2 to 64 players who drop, return and enter late", () => {
    let forcedRematches = 0;
    for (let size = 2; size <= 64; size++) {
      const random = seedrandom(`swiss ${size}`);
      const { event, enter, pairNext } = bareEvent(5, random);
      for (let count = 0; count < size; count++) enter();
      const met = new Set();
      const played = new Map();
      const points = new Map();
      const add = (map, id, amount) => map.set(id, (map.get(id) ?? 0) + amount);
      for (let round = 0; round < 5; round++) {
        if (round > 0 && random() < 0.4) enter();
        for (const entrant of event.entrants.slice(2)) if (random() < 0.1) entrant.dropped = !entrant.dropped;
        const present = standingsOf(event).flatMap(({ entrant, dropped }) => (dropped ? [] : [entrant]));
        const { tables, bye } = pairNext();
        const where = `${size} players, round ${round + 1}`;

        const seated = [...tables.flatMap(({ entrants }) => entrants), ...(bye === null ? [] : [bye])];
        assert.deepEqual(new Set(seated), new Set(present), where);
        assert.equal(seated.length, present.length, where);

        const mostPlayed = Math.max(...present.map((id) => played.get(id) ?? 0));
        const inLine = present.length % 2 ? present.filter((id) => (played.get(id) ?? 0) === mostPlayed) : [null];
        assert.ok(inLine.includes(bye), where);
        // In a small field, the lowest may be passed over to save a rematch.
        if (present.length > 12) assert.equal(bye, inLine.at(-1), where);

        if (tables.some(({ entrants }) => met.has(key(...entrants)))) {
          forcedRematches++;
          const without = (resting) => present.filter((id) => id !== resting);
          assert.ok(!inLine.some((resting) => canPair(without(resting), met)), where);
        }

        playRandomly(event, tables, random);
        if (bye !== null) add(points, bye, 2);
        for (const { entrants, result } of tables) {
          met.add(key(...entrants));
          for (const { entrant, battlePoints } of result) {
            add(played, entrant, 1);
            add(points, entrant, battlePoints);
          }
        }
      }
      const standings = standingsOf(event);
      assert.equal(new Set(standings.map(({ entrant }) => entrant)).size, event.entrants.length);
      for (const [place, row] of standings.entries()) {
        assert.equal(row.battlePoints, points.get(row.entrant) ?? 0);
        const next = standings[place + 1];
        if (!next) continue;
        const measures = ["battlePoints", "wins", "fleetPoints", "damage"];
        assert.ok((measures.map((measure) => row[measure] - next[measure]).find(Boolean) ?? 0) >= 0);
        assert.equal(row.tieBreak !== "", row.battlePoints === next.battlePoints);
      }
    }
    assert.ok(forcedRematches > 0);
  });

  it("never corners a small event: everyone can meet everyone once", () => {
    for (let size = 3; size <= 8; size++) {
      for (let seed = 0; seed < 10; seed++) {
        const random = seedrandom(`corner ${size} ${seed}`);
        const rounds = size - 1 + (size % 2);
        const { event, enter, pairNext } = bareEvent(rounds, random);
        for (let count = 0; count < size; count++) enter();
        for (let round = 0; round < rounds; round++) playRandomly(event, pairNext().tables, random);
        const meetings = event.rounds.flatMap(({ tables }) => tables.map(({ entrants }) => key(...entrants)));
        assert.equal(new Set(meetings).size, (size * (size - 1)) / 2, `${size} players, seed ${seed}`);
      }
    }
  });

  it("pairs winners with winners", () => {
    const { event, enter, pairNext } = bareEvent(3, seedrandom("winners"));
    for (let count = 0; count < 8; count++) enter();
    const first = pairNext().tables;
    for (const pairing of first) recordResult(event, pairing, playedResult(pairing, [11, 10], 0, [0, 0]));
    const winners = new Set(first.map(({ entrants }) => entrants[0]));
    for (const { entrants } of pairNext().tables) assert.equal(winners.has(entrants[0]), winners.has(entrants[1]));
  });
});
