import assert from "node:assert/strict";
import seedrandom from "seedrandom";
import { BOTS } from "../../server/bots/levels.ts";
import { RULES } from "../../server/content/rules.ts";
import { feed, startSession } from "../../server/match/match.ts";
import { nextInput, simulate } from "../../server/match/simulate.ts";
import { drawStream } from "../../shared/fairness/stream.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { maneuverById } from "../../shared/geometry/maneuver.ts";
import { isOnTable } from "../../shared/geometry/movement.ts";
import { endPose } from "../../shared/geometry/template.ts";
import { base, forRandomCases } from "../geometry/oracle.ts";
import { MINES, TORPEDOES, afterMove, attacking, logged, noDraw, underFire } from "../rules/support.ts";
import { ship, table } from "../support/table.ts";

const FLEETS = Object.values(PRESETS);
const SEEDS = Array.from({ length: 12 }, (_, seed) => `seed ${seed}`);

/** Has a bot answer the open prompt. The game refuses an illegal answer by throwing. */
function botAnswers(game, level, random) {
  const before = structuredClone([game.board, game.prompt]);
  const answer = BOTS[level](game.board, game.prompt, random);
  assert.deepEqual([game.board, game.prompt], before, "the bot changed what it was shown");
  return game[["red", "blue"][game.prompt.seat]].answer(answer);
}

function botPlays(game, level, seed, rounds) {
  const random = seedrandom.alea(seed);
  while (game.prompt && game.board.round <= rounds) botAnswers(game, level, random);
  return game;
}

const cloaked = () => ship("Vor'cha Class").having({ cloak: "green", shields: 0, disabledShields: 2 });
const withTokens = (faces) =>
  attacking(ship().facingCube({ range: 2 }).having({ lock: "cube", battleStations: 1 }), faces);
const setup = () =>
  table({ red: [ship("Borg Tactical Cube"), ship("Borg Sphere")], blue: [ship("1027")], phase: "setup" });

const SITUATIONS = {
  "place a wreck": setup,
  "place a ship": () => setup().skipUntil((_, { board }) => board.obstacles.length === 6),
  "plan with no way to stay on": () =>
    table({ red: [ship("Vor'cha Class").at(20, 20, 180)], blue: [ship()], phase: "planning", edit: noDraw }),
  "choice order": () => table({ red: [ship(), ship()], phase: "activation" }),
  "choice action": () => afterMove(cloaked().facingCube({ range: 3 }).suffering("warpCoreBreach", "consoleFire")),
  "choice maneuver": () => afterMove(ship().having({ auxiliaryPower: 1 }).flying("left-turn-3")),
  "choice attack": () => table({ red: [ship().facingCube()] }),
  "choice ability": () => withTokens(["battleStations"]),
  "choice discard": () =>
    underFire(ship().with(TORPEDOES, MINES).having({ shields: 0 }), ["crit"], { deals: ["munitionsFailure"] }),
  "echo by an edge": () => afterMove(cloaked()).red.choose("sensorEcho"),
  "dice to reroll": () => withTokens(["hit"]).red.choose("spendLock"),
  "shields or cloak": () => table({ red: [cloaked()], phase: "end" }),
};

for (const level of ["cadet", "ensign", "admiral"]) {
  describe(`the ${level} bot`, () => {
    it("answers every kind of prompt legally", () => {
      for (const [situation, reach] of Object.entries(SITUATIONS)) {
        for (const seed of SEEDS) {
          const game = reach();
          const { id, kind, topic = "" } = game.prompt;
          assert.ok(situation.startsWith(`${kind} ${topic}`), `${situation} gave ${kind} ${topic}`);
          assert.notEqual(botAnswers(game, level, seedrandom.alea(seed)).prompt?.id, id);
        }
      }
    });

    it("stays on the table from beside any edge", () => {
      for (const [x, y, heading] of [
        [140, 450, 180],
        [450, 140, 270],
        [780, 200, 0],
        [200, 780, 90],
        [30, 450, 90],
      ]) {
        for (const seed of SEEDS.slice(0, 4)) {
          const game = table({ red: [ship("Miranda Class").at(x, y, heading)], phase: "planning", edit: noDraw });
          assert.deepEqual(botPlays(game, level, seed, 2).events("shipDestroyed"), [], `from ${x}, ${y} with ${seed}`);
        }
      }
    });

    it("takes a maneuver that stays on the table whenever there is one", () => {
      forRandomCases(150, ({ between, pick }) => {
        const start = base(between(30, 150), between(30, 150), between(0, 360));
        const builder = ship(pick(["Galaxy Class", "Vor'cha Class", "Borg Sphere"])).having(start);
        const { board, prompt } = table({ red: [builder], phase: "planning" });
        const staysOn = (maneuver) => isOnTable({ ...start, ...endPose(start, maneuverById(maneuver)) });
        const canStay = prompt.ships[0].dial.some(({ maneuver }) => staysOn(maneuver));
        assert.equal(staysOn(BOTS[level](board, prompt, () => between(0, 1))["red-1"]), canStay);
        return canStay;
      });
    });

    it("rarely loses a ship over the edge in whole matches", () => {
      let [moves, fled] = [0, 0];
      for (const seed of SEEDS.slice(0, level === "admiral" ? 1 : undefined)) {
        const session = startSession(FLEETS, { ruleset: RULES, chance: drawStream(seed, []), singleCheckpoint: true });
        const simulation = { fleets: FLEETS, bots: FLEETS.map(() => level), rounds: 10, seed };
        const random = seedrandom.alea(seed);
        for (let input; (input = nextInput(session, simulation, random));) feed(session, input);
        const events = session.takeEvents();
        moves += events.filter(({ type }) => type === "maneuverRevealed").length;
        fled += events.filter(({ cause }) => cause === "fled").length;
      }
      // The cadet looks only one round ahead, so it can fly into a corner.
      assert.ok(fled < moves / (level === "cadet" ? 50 : 400), `${fled} ships fled in ${moves} moves`);
    });
  });
}

describe("a bot with a damaged dial", () => {
  function assertStaysOn(level, builder) {
    for (const seed of SEEDS) {
      const game = table({ red: [builder.at(300, 250, 0)], phase: "planning", edit: noDraw });
      assert.deepEqual(botPlays(game, level, seed, 14).events("shipDestroyed"), [], seed);
    }
  }

  it("stays on the table as an ensign", () => {
    assertStaysOn("ensign", ship("Miranda Class").suffering("engineRoomFire"));
    assertStaysOn("ensign", ship("Miranda Class").having({ effects: [{ id: "coreEjected", round: 0 }] }));
  });

  it("stays on the table as a cadet", () => {
    assertStaysOn("cadet", ship("Miranda Class").suffering("engineRoomFire"));
  });
});

describe("the ensign bot's play", () => {
  it("closes on the Cube and fires in most rounds", () => {
    const game = botPlays(table({ red: [ship().at(80, 200)], phase: "planning", edit: noDraw }), "ensign", "seed", 10);
    assert.ok(logged(game, "attackDeclared", "round").length >= 6);
  });

  it("rerolls only its misses before it spends Battle Stations, and keeps a lock that it does not need", () => {
    const game = botPlays(
      withTokens(["hit", "battleStations", "blank", "crit", "battleStations"]),
      "ensign",
      "seed",
      1,
    );
    assert.deepEqual([game.diceRolled("reroll"), game.events("cubeDamaged")[0].points], [[1], 5]);
    assert.equal(
      botPlays(withTokens(["hit", "hit", "crit", "battleStations"]), "ensign", "seed", 1).ship().lock,
      "cube",
    );
  });

  it("beats the cadet by a wide margin, with any preset and from either seat", () => {
    const games = FLEETS.flatMap((fleet) =>
      [0, 1, 0, 1].map((seat, game) => {
        const bots = ["cadet", "cadet"].with(seat, "ensign");
        const { scores, winner } = simulate({
          fleets: [fleet, fleet],
          bots,
          rounds: 10,
          seed: `${fleet.name} ${game}`,
        });
        return { won: winner === seat, margin: scores[seat] - scores[1 - seat] };
      }),
    );
    assert.ok(games.filter(({ won }) => won).length >= 15);
    assert.ok(games.reduce((sum, { margin }) => sum + margin, 0) / games.length >= 20);
  });
});
