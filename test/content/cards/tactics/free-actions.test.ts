import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

describe("cards that grant free actions", () => {
  cardTest("2001", "takes one that is not on the bar, besides the ship's own action", (id) => {
    const game = table({ red: [ship("Vor'cha Class").with(id)], phase: "activation" });
    game.red.choose("evade");
    assert.deepEqual(game.red.options, ["2001:battleStations", "2001:scan", "pass"]);
    game.red.choose("2001:battleStations");
    assert.deepEqual(
      game.events("abilityUsed").map(({ ability }) => ability),
      ["evade", id, "battleStations"],
    );
  });
});
