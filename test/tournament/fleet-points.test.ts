import assert from "node:assert/strict";
import { tallyOf } from "../../server/match/table/report.ts";
import { ship, table } from "../support/table.ts";

const [KIRK, ENGAGE] = ["2011", "3001"];

describe("a surviving fleet's points", () => {
  const start = () =>
    table({
      red: [ship().with(KIRK, ENGAGE).flying("straight-1")],
      phase: "activation",
      edit: ({ board }) => (board.sides[0].score = 1),
    });

  it("count a card that stayed face down, whose cost is hidden until the end", () => {
    const game = start();
    const { fleetTotal } = game.board.sides[0];
    assert.equal(tallyOf(game.board).surviving[0], fleetTotal - 3);
    game.timeUp();
    game.finishRound();
    assert.equal(game.board.phase, "finished");
    assert.equal(tallyOf(game.board).surviving[0], fleetTotal);
  });

  it("count a card that was turned face up", () => {
    const game = start();
    game.use(ENGAGE).red.choose("straight-1");
    assert.equal(tallyOf(game.board).surviving[0], game.board.sides[0].fleetTotal);
  });
});
