import assert from "node:assert/strict";
import { afterMove, assertFields, logged, times, underFire } from "../../rules/support.ts";
import { ship, table } from "../../support/table.ts";
import { at, ending, finish, scored, standing, stations } from "./support.ts";

describe("the clock", () => {
  it("lets the round finish, volley and Coordinated Attack included", () => {
    const game = table({ red: [at(270)], blue: [ship()], phase: "planning", round: 4 }).timeUp();
    game.rolls("hit").finishRound();
    assertFields(ending(game), { scores: [2, 0], winner: 0, battlePoints: [2, 1], reason: "time" });
    assert.deepEqual(logged(game, "cubeFired", "round"), [4]);
    assertFields(game.board, { round: 4, phase: "finished", winner: 0 });
    assert.equal(game.events().at(-1), ending(game));
  });

  it("starts no new round when it runs out in the End Phase", () => {
    const game = table({ red: [ship().having({ disabledShields: 1 })], phase: "end", edit: scored([1, 0]) });
    assertFields(game.timeUp().finishRound().board, { round: 1, phase: "finished" });
  });

  it("runs out once, and nothing is taken after the end", () => {
    const game = standing([1, 0]).timeUp();
    assert.throws(() => game.timeUp(), /already up/);
    game.finishRound();
    for (const request of [game.timeUp, game.red.concede, game.red.stop]) assert.throws(request, /match is over/);
    assert.deepEqual(game.session.prompts, []);
  });
});

describe("the result", () => {
  for (const [scores, winner, battlePoints] of [
    [[30, 11], 0, [2, 1]],
    [[10, 30], 1, [1, 3]],
    [[0, 40, 21], 1, [1, 2, 1]],
    [[20, 0, 40], 2, [1, 1, 3]],
    [[5, 5, 0, 25], 3, [1, 1, 1, 3]],
  ]) {
    it(`is ${JSON.stringify(battlePoints)} Battle Points for scores of ${JSON.stringify(scores)}`, () => {
      const game = standing(scores);
      assertFields(finish(game), { scores, winner, battlePoints });
      assert.deepEqual(
        game.board.sides.map((side) => side.battlePoints),
        battlePoints,
      );
      assert.ok(!logged(game, "diceRolled", "reason").includes("rollOff"));
    });
  }

  const rollers = (game) => game.events("diceRolled").filter(({ reason }) => reason === "rollOff");

  it("settles a draw by Battle Stations on five attack dice, again and again if need be", () => {
    const game = standing([7, 7]);
    const result = finish(game, stations(2), stations(2), times(5, "crit"), stations(1));
    assertFields(result, { scores: [7, 7], winner: 1, battlePoints: [1, 2] });
    assert.deepEqual(
      rollers(game).map(({ die, faces }) => `${faces.length} ${die}`),
      times(4, "5 attack"),
    );
  });

  it("rolls off among the leaders alone, dropping those who fall behind", () => {
    const game = standing([9, 3, 9, 9]);
    const result = finish(game, ...[3, 1, 3, 0, 1].map(stations));
    assertFields(result, { winner: 3, battlePoints: [1, 1, 1, 2] });
    assert.deepEqual(
      rollers(game).map(({ seat }) => seat),
      [0, 2, 3, 0, 3],
    );
  });
});

describe("losing every ship", () => {
  it("does not end the match for a survivor, behind or ahead, and the eliminated player can win", () => {
    for (const [scores, winner] of [
      [[9, 1], 0],
      [[1, 9], 1],
    ]) {
      const game = underFire(ship(), times(10, "hit"), { blue: [ship()], edit: scored(scores) });
      assert.deepEqual([game.red.prompt, game.blue.prompt.kind], [undefined, "plan"]);
      assertFields(finish(game), { scores, winner, reason: "time" });
      assert.deepEqual(logged(game, "volleyDeclared", "dice"), [10, 12]);
    }
  });

  it("ends it at once when none remains, by fire, flight or a warp core", () => {
    const edit = scored([3, 1]);
    for (const game of [
      underFire(ship(), times(12, "hit"), { edit }),
      afterMove(ship().at(50, 400, 180), { edit }),
      table({ red: [ship().suffering("warpCoreBreach")], phase: "planning", rolls: ["crit"], edit }),
    ]) {
      assertFields(ending(game), { scores: [3, 1], winner: 0, reason: "noShips" });
      assertFields(game.board, { round: 1, attacks: [] });
      assert.deepEqual([game.events("matchEnded").length, game.session.prompts], [1, []]);
    }
  });
});
