import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

describe("cards that grant maneuvers", () => {
  cardTest("3049", "is discarded for any maneuver on the dial", (id) => {
    const game = table({ red: [ship().with(id).at(50, 400).flying("straight-1")], phase: "activation" });
    game.red.choose(id).red.choose("straight-4");
    assert.deepEqual([game.ship().x, game.card(id).state], [330, "discarded"]);
  });
});
