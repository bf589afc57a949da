import assert from "node:assert/strict";
import { does } from "../../../server/content/cards/vocabulary/clauses.ts";
import { must } from "../../../server/content/cards/vocabulary/declare.ts";
import { sufferDamage } from "../../../server/rules/damage/damage.ts";
import { CREW, rulesWith } from "../../support/made-up-cards.ts";
import { ship, table } from "../../support/table.ts";

describe("sealed choices and simultaneous results", () => {
  it("1. nothing resolves or shows until every side has chosen", () => {
    const game = table({ red: [ship()], blue: [ship()], phase: "planning" });
    const before = structuredClone([game.board, game.events()]);
    game.red.plan("straight-1").red.plan("straight-4");
    assert.deepEqual([game.board, game.events()], before);
    game.blue.plan("straight-2");
    assert.equal(game.events("maneuverRevealed")[0].maneuver, "straight-4");
  });

  it("2. a ship that is destroyed in the middle of its attack still delivers it", () => {
    const backfires = must(
      "attackHits",
      does(({ game, ship: own }) => sufferDamage(game, own, { hits: 20, crits: 0 }, "effect")),
    );
    const game = table({
      rules: rulesWith({ [CREW]: backfires }),
      red: [ship().with(CREW).facingCube()],
      blue: [ship()],
    });
    game.red.attack({ rolls: ["hit", "hit"] });
    assert.deepEqual([game.ship().status, game.red.score], ["destroyed", 2]);
  });

  it("3. leaving is a choice: by the table's edge or by conceding, and the others play on", () => {
    const game = table({ red: [ship().at(50, 100, 180), ship()], blue: [ship()], green: [ship()], phase: "planning" });
    game.blue.concede();
    game.red.plan("straight-2", "straight-2").green.plan("straight-2").finishRound();
    assert.deepEqual(
      game.events("shipDestroyed").map(({ ship: id, cause }) => `${id} ${cause}`),
      ["blue-1 conceded", "red-1 fled"],
    );
    assert.deepEqual(
      game.session.prompts.map(({ seat }) => seat),
      [0, 2],
    );
  });
});
