import assert from "node:assert/strict";
import seedrandom from "seedrandom";
import { luckOf } from "../../../client-stub/web/result/statistics.ts";
import { CARDS } from "../../../shared/catalog/cards.ts";
import { drawStream } from "../../../shared/fairness/stream.ts";
import { PRESETS } from "../../../shared/fleet/presets.ts";
import { DIE_FACES } from "../../../shared/odds/dice.ts";
import { assertFields } from "../../rules/support.ts";
import { assertMatchSound, playChecked } from "../../support/invariants.ts";
import { PLAIN_FLEETS } from "../../support/plain-fleets.ts";

const FLEETS = Object.values(PRESETS);
const PLAIN_SHIPS = CARDS.filter((card) => card.type === "ship" && !card.hasText);

/** One to three ships of any class, large bases and stations included. */
function motleyFleet(random) {
  const anyShip = () => ({ ship: PLAIN_SHIPS[Math.floor(random() * PLAIN_SHIPS.length)].id, cards: [] });
  return { name: "Motley", ships: Array.from({ length: 1 + Math.floor(random() * 3) }, anyShip) };
}

describe("random matches", () => {
  for (const seats of [2, 3, 4]) {
    const bots = (game) => Array.from({ length: seats }, (_, seat) => ((seat + game) % 2 ? "cadet" : "ensign"));

    it(`hold the invariants with ${seats} preset fleets`, () => {
      const fleets = [...FLEETS, ...FLEETS].slice(seats, 2 * seats);
      const events = playChecked({ fleets, bots: bots(seats), seed: `presets ${seats}`, rounds: 8 });
      assert.ok(events.at(-1).scores.some((score) => score > 0));
    });

    it(`hold the invariants with ${seats} motley fleets and random concessions`, () => {
      const reasons = Array.from({ length: 12 }, (_, game) => {
        const seed = `motley ${seats} ${game}`;
        const random = seedrandom.alea(`fleets ${seed}`);
        const fleets = Array.from({ length: seats }, () => motleyFleet(random));
        return playChecked({ fleets, bots: bots(game), seed, concessions: [0, 0.01, 0.05][game % 3] }).at(-1).reason;
      });
      assert.ok(reasons.includes("concession") && new Set(reasons).size > 1);
    });
  }
});

describe("one random match", () => {
  const seed = "one match";
  let events, board;
  before(() => {
    events = playChecked({
      fleets: [PLAIN_FLEETS.federation, PLAIN_FLEETS.klingon],
      bots: ["ensign", "ensign"],
      seed,
      rounds: 6,
      watch: (now) => (board = now),
    });
  });

  it("takes every die, for the Cube and the players alike, from one stream in order, and logs them all", () => {
    const stream = drawStream(seed, []);
    const rollers = new Set();
    let next = 0;
    for (const event of events.filter((each) => "draw" in each)) {
      assert.equal(event.draw, next);
      next += event.faces?.length ?? 1;
      if (event.type !== "diceRolled") continue;
      assert.deepEqual(
        event.faces,
        event.faces.map((_, die) => DIE_FACES[event.die][stream(event.draw + die, 8)]),
      );
      rollers.add(event.seat);
    }
    assert.deepEqual(rollers, new Set([0, 1, null]));
  });

  it("shows each roller's attack dice exactly as the log has them", () => {
    const rolls = events.filter(({ die, reason }) => die === "attack" && ["attack", "reroll"].includes(reason));
    for (const roller of [0, 1, null]) {
      const faces = rolls.filter(({ seat }) => seat === roller).flatMap((roll) => roll.faces);
      const successes = faces.filter((face) => face === "hit" || face === "crit").length;
      assert.ok(successes > 0);
      assertFields(luckOf(events, roller, "attack"), { dice: faces.length, successes, expected: faces.length / 2 });
    }
  });

  const first = (log, type, test = (_event) => true) => log.find((event) => event.type === type && test(event));
  for (const [fault, plant, message] of [
    ["a score with no event", (_log, { sides }) => sides[0].score++, /not those of the events/],
    [
      "overlapping bases",
      (log) => Object.assign(first(log, "volleyDeclared").ships[0], { x: 570, y: 450 }),
      /overlaps cube/,
    ],
    ["the wrong dice", (log) => first(log, "volleyDeclared").dice++, /volley of round 1/],
    [
      "a nearer ship left alone",
      (log) => {
        const { ships, targets } = first(log, "volleyDeclared");
        Object.assign(
          ships.find(({ id }) => !targets.includes(id)),
          { x: 500, y: 450 },
        );
      },
      /not the nearest/,
    ],
    [
      "an attack on a rival",
      (log) => (first(log, "attackResolved", ({ attacker }) => attacker.startsWith("red")).defender = "blue-1"),
      /red-2 harmed blue-1/,
    ],
    ["a match with no end", (log) => log.pop(), /matchEnded|finished|deep-equal/],
  ] as const) {
    it(`fails the checks once it has ${fault}`, () => {
      const [log, lastBoard] = structuredClone([events, board]);
      plant(log, lastBoard);
      assert.throws(() => assertMatchSound(log, lastBoard), message);
    });
  }
});
