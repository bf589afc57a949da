import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

describe("dice cards", () => {
  cardTest("3002", "is disabled to reroll the whole attack", (id) => {
    const game = table({ red: [ship().with(id).facingCube({ range: 2 })] });
    game.red.attack({ rolls: ["hit", "blank", "blank", "blank"] });
    game.red.choose(id, { rolls: ["blank", "hit", "hit", "hit"] });
    assert.equal(game.events("cubeDamaged")[0].points, 3);
    assert.equal(game.card(id).state, "disabled");
  });

  cardTest("2013", "gives a die to a friend at Range 1, and none to herself or a rival", (id) => {
    const near = (offset) => ship().facingCube({ range: 2, offset });
    const game = table({ red: [near(0).with(id), near(50)], blue: [near(-50)] }).finishRound();
    assert.deepEqual(
      ["red-1", "red-2", "blue-1"].map((each) => game.diceRolled("attack", each)),
      [[4], [5], [4]],
    );
  });

  cardTest("2038", "trades an auxiliary power token for a die", (id) => {
    const game = table({ red: [ship().with(id).facingCube({ gap: 270 })], phase: "activation" });
    game.use(id).finishRound();
    assert.deepEqual(game.diceRolled("attack"), [5]);
    assert.deepEqual([game.ship().auxiliaryPower, game.ship().effects], [1, []]);
  });
});
