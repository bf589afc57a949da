import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

describe("Borg captains", () => {
  cardTest("drone_71283", "starts with a drone, and has the skill of the drones left", (id) => {
    const holding = (fields) => ship("Borg Sphere").withCard(id, fields);
    const game = table({
      red: [
        holding({}),
        holding({ tokens: 0 }),
        holding({ tokens: 0 }).suffering("injuredCaptain"),
        holding({ tokens: 0, state: "disabled" }),
      ],
      phase: "planning",
    });
    assert.equal(game.card(id).tokens, 1);
    assert.deepEqual(
      game.board.ships.map(({ skill }) => skill),
      [1, 0, 0, 1],
    );
  });
});
