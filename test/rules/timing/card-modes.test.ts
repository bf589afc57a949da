import assert from "node:assert/strict";
import { ship, table } from "../../support/table.ts";

const [WORF, PICARD] = ["3002", "2001"];

function attackWithWorf(...modes) {
  const game = table({ red: [ship().with(WORF).facingCube({ range: 2 })], blue: [ship()] });
  for (const mode of modes) game.red.setCardMode(game.card(WORF), mode);
  return game.red.attack();
}

describe("a card's mode", () => {
  it("asks by default, and again once it is set back", () => {
    assert.deepEqual(attackWithWorf().red.options, [WORF, "pass"]);
    assert.deepEqual(attackWithWorf("never", "ask").red.options, [WORF, "pass"]);
  });

  it("uses the card unasked when set to always", () => {
    const game = attackWithWorf("always");
    assert.deepEqual([game.diceRolled("reroll"), game.prompt.kind], [[4], "plan"]);
  });

  it("skips the question when set to never", () => {
    const game = attackWithWorf("never");
    assert.deepEqual([game.diceRolled("reroll"), game.prompt.kind], [[], "plan"]);
  });

  it("never picks an action or a target for the player", () => {
    const game = table({ red: [ship().with(PICARD)], phase: "planning" });
    game.red.setCardMode(game.card(PICARD), "always").red.plan("straight-1");
    assert.deepEqual([game.prompt.topic, game.events("abilityUsed")], ["action", []]);
  });

  it("can be set only by the card's owner, and does not show on the board", () => {
    const game = table({ red: [ship().with(WORF).facingCube()], blue: [ship()] });
    assert.throws(() => game.blue.setCardMode(game.card(WORF), "never"), /not yours/);
    const before = structuredClone([game.board, game.events()]);
    game.red.setCardMode(game.card(WORF), "never");
    assert.deepEqual([game.board, game.events()], before);
  });
});
