import assert from "node:assert/strict";
import { ship, table } from "../../support/table.ts";

const [INTERFERENCE, CYRANO, TRACTOR] = ["bio_electric_interference_71281", "3044", "borg_tractor_beam_71283"];
const [PICARD, BOHEEKA] = ["2001", "3095"];

describe("cards that meet", () => {
  it("strips Tribbles and a tractor hold along with other tokens", () => {
    const game = table({
      phase: "activation",
      red: [ship("Species 8472 Bioship").with("2001", INTERFERENCE).at(50, 100)],
      blue: [ship().with(CYRANO, TRACTOR).at(50, 180), ship().at(50, 260)],
    });
    game.use(`${TRACTOR}:blue-2`);
    assert.deepEqual(
      game.ship("blue-1").effects.map(({ id }) => id),
      ["tribbles", "tractorLink"],
    );
    game.use(INTERFERENCE);
    assert.deepEqual(game.ship("blue-1").effects, []);
  });

  it("reopens a free action whose target conceded while it was on offer", () => {
    const game = table({ phase: "activation", red: [ship().with(PICARD)], blue: [ship()], green: [ship()] });
    game.skipUntil((prompt) => prompt.seat === 0 && prompt.topic === "action");
    game.blue.concede().red.choose(`${PICARD}:targetLock:blue-1`);
    assert.deepEqual([game.ship().lock, game.red.options.includes(`${PICARD}:scan`)], ["", true]);
  });

  it("spends the token that fed an upgrade first, leaving a fresh one", () => {
    const game = table({ red: [ship().with(BOHEEKA, "3082").facingCube().having({ battleStations: 2 })] });
    game.red
      .attack({ rolls: ["battleStations"] })
      .red.choose(BOHEEKA)
      .red.choose("spendBattleStations");
    assert.deepEqual([game.ship().battleStations, game.ship().turn.used.includes("fedBy:battleStations")], [1, false]);
  });
});
