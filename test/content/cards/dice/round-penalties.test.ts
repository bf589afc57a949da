import assert from "node:assert/strict";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { cardTest } from "../../../support/card-test.ts";
import { CUBE_WEST_FACE, ship, wreck } from "../../../support/table.ts";
import { B, C, CAPTAIN, H, S, acting, approaching, carrying, offers, states, total } from "./support.ts";

describe("actions that take dice away", () => {
  /** At its action step, with a rival alongside that has already moved. The Cube will fire 8 dice at both. */
  const withRival = (builder, range) =>
    acting([approaching(builder.with(CAPTAIN), range), ship()], {
      blue: [ship().facingCube({ gap: range * 100 + 80, offset: 50 })],
    });

  for (const [ids, range, dice, state] of [
    ["3069", 1, [7, 9], "ready"],
    ["3053", 3, [6, 8], "discarded"],
    [["3056", "3094"], 2, [7, 8], "disabled"],
  ]) {
    cardTest(ids, "weakens the Cube against its own ship alone, within its range", (id) => {
      const game = withRival(carrying(id), range).red.choose(`${id}:cube`).finishRound();
      assert.deepEqual([game.diceRolled("attack", "cube"), states(game, id)], [dice, [state]]);
      assert.ok(!offers(withRival(carrying(id), range + 1), `${id}:cube`));
    });
  }

  for (const [ids, dice, auxiliaryPower] of [
    ["3069", [2, 1], 0],
    [["3056", "3094"], [3, 0], 0],
    ["3061", [2, 1], 1],
  ]) {
    cardTest(ids, "weakens a rival", (id) => {
      const game = withRival(carrying(id), 2).red.choose(`${id}:blue-1`).finishRound();
      assert.deepEqual([total(game, "attack", "blue-1"), total(game, "defense", "blue-1")], dice);
      assert.equal(game.ship("blue-1").auxiliaryPower, auxiliaryPower);
    });
  }

  cardTest("3061", "reaches the Cube only outside the forward arc", (id) => {
    const fleeing = (fields = {}) =>
      acting(
        carrying(id)
          .at(CUBE_WEST_FACE - 50, CUBE.y, 180)
          .having(fields),
      );
    assert.equal(total(fleeing().red.choose(`${id}:cube`), "attack", "cube"), 10);
    assert.ok(!offers(acting(approaching(carrying(id))), id) && !offers(fleeing({ arc: 360 }), id));
  });

  it("does not offer Glinn Telle outside the forward arc", () => {
    assert.ok(!offers(withRival(carrying("3053"), 2), "3053:blue-1"));
  });

  cardTest("michael_eddington_gavroche", "spends one of 3 tokens to weaken the Cube, and ignores rivals", (id) => {
    const game = acting(approaching(carrying(id), 3), { blue: [approaching(ship(), 4)] });
    assert.deepEqual(
      game.red.options.filter((option) => option.startsWith(id)),
      [`${id}:cube`],
    );
    game.red.choose(`${id}:cube`).finishRound();
    assert.deepEqual([total(game, "attack", "cube"), game.card(id).tokens], [8, 2]);
    assert.ok(!offers(acting(approaching(ship().withCard(id, { tokens: 0 }))), id));
  });

  cardTest("3107", "takes the Cube's defense dice against its own ship alone", (id) => {
    const game = withRival(carrying(id), 3).red.choose(`${id}:cube`).red.attack();
    assert.deepEqual([total(game, "defense", "cube"), states(game, id)], [0, ["discarded"]]);
    assert.equal(total(game.blue.attack(), "defense", "cube"), 1);
    assert.ok(!offers(withRival(carrying(id), 1), id));
  });

  cardTest("3011", "takes a defense die for a Hit, but not for a Critical", (id) => {
    const wrecks = [wreck("wreck-1", CUBE_WEST_FACE - 20, CUBE.y, 10, 200)];
    const dice = (rolls) =>
      total(
        acting(approaching(carrying(id), 1), { wrecks })
          .red.choose(`${id}:cube`, { rolls })
          .red.attack(),
        "defense",
        "cube",
      );
    assert.deepEqual([dice([H, B]), dice([C, S])], [0, 1]);
    assert.ok(!offers(withRival(carrying(id), 2), id));
  });

  cardTest("2031", "is disabled to take 2 dice from both his ship and the Cube", (id) => {
    const game = acting(approaching(carrying(id)))
      .red.choose(id)
      .finishRound();
    assert.deepEqual([total(game, "attack"), total(game, "attack", "cube"), states(game, id)], [2, 10, ["disabled"]]);
  });
});
