import assert from "node:assert/strict";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import seedrandom from "seedrandom";
import { BOTS } from "../../server/bots/levels.ts";
import { Thinkers } from "../../server/bots/thinkers.ts";
import { simulate } from "../../server/match/simulate.ts";
import { expectedLastRound } from "../../server/match/table/clock.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { ship, table } from "../support/table.ts";

const { admiral, ensign } = BOTS;
const planning = () =>
  table({ red: [ship().facingCube({ range: 3 })], blue: [ship().at(300, 300)], phase: "planning" });

describe("the admiral", () => {
  it("outscores the ensign, and repeats a match from its seed", () => {
    const play = (fleet) => simulate({ fleets: [fleet, fleet], bots: ["ensign", "admiral"], rounds: 10, seed: "duel" });
    const games = Object.values(PRESETS).map(play);
    assert.ok(games.reduce((lead, { scores }) => lead + scores[1] - scores[0], 0) > 40);
    assert.deepEqual(play(Object.values(PRESETS)[0]), games[0]);
  });

  it("plans differently when the clock is about to run out", () => {
    const plans = (lastRound) =>
      [2, 3].flatMap((range) =>
        ["Galaxy Class", "Vor'cha Class", "Miranda Class"].map((name) => {
          const game = table({
            red: [ship(name).facingCube({ range })],
            blue: [ship().at(430, 300)],
            phase: "planning",
          });
          return admiral(game.board, game.prompt, Math.random, lastRound);
        }),
      );
    assert.notDeepEqual(plans(2), plans(10));
  });

  it("expects the last round from the pace so far", () => {
    const at = (minute) => ({ settings: { minutes: 60 }, clock: { endsAt: 3_600_000, chargedUpTo: minute * 60_000 } });
    assert.deepEqual(
      [expectedLastRound(at(0), 1), expectedLastRound(at(30), 4), expectedLastRound(at(59), 4)],
      [10, 6, 4],
    );
  });

  it("plans alike whatever dial a rival has sealed", () => {
    const plans = ["straight-1", "left-bank-2", "right-bank-3"].map((maneuver) => {
      const game = planning().red.answer({ "red-1": maneuver });
      assert.equal(game.prompt.seat, 1);
      return [admiral, ensign].map((bot) => bot(game.board, game.prompt, seedrandom("same")));
    });
    assert.deepEqual(plans.slice(1), [plans[0], plans[0]]);
  });

  for (const { trouble, source, faults } of [
    { trouble: "fails", source: 'export default () => { throw new Error("broken"); };', faults: ["broken"] },
    { trouble: "never answers", source: "export default () => { for (;;); };", faults: [] },
  ]) {
    it(`leaves the answer to an ensign if its thread ${trouble}`, async () => {
      const reported = [];
      using folder = mkdtempDisposableSync(join(tmpdir(), "wolf359-"));
      const script = pathToFileURL(join(folder.path, "think.mjs"));
      writeFileSync(script, source);
      const thinkers = new Thinkers(({ message }) => reported.push(message), script);
      const { board, prompt } = planning();
      const answer = await thinkers.answer({ board, prompt });
      await thinkers.close();
      assert.deepEqual(answer, ensign(board, prompt, Math.random));
      assert.deepEqual(reported, faults);
    });
  }
});
