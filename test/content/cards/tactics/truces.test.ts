import assert from "node:assert/strict";
import { RIKER, WORF, logged } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { activating, closing, cubeShots, nextPlan, offersOf } from "./support.ts";

const [OBRIEN, ENGAGE, DIPLOMACY, WEYOUN] = ["3003", "3001", "diplomacy_71508", "weyoun_71524"];

/** Three ships, so that the Cube fires at the nearest two: the card's ship and then a rival. */
const threeShips = (builder, range = 2) =>
  activating([closing(builder, range), ship()], ship().facingCube({ gap: 290, offset: 60 }));
const attackers = (game) => logged(game, "attackDeclared", "ship");
const SPARED = { "red-1": "cancelled", "blue-1": "rolled" };

describe("cards that cancel an attack", () => {
  cardTest("3039", "is discarded to cancel the attack on her ship, which goes nowhere else", (id) => {
    const game = threeShips(ship().with(id)).use(id).skipUntil(nextPlan);
    assert.deepEqual([cubeShots(game), game.card(id).state], [SPARED, "discarded"]);
  });

  cardTest("3060", "discards every crew, needs one, and stays itself", (id) => {
    const game = threeShips(ship().with(RIKER, id, WORF).withCard(OBRIEN, { state: "disabled" }))
      .use(id)
      .skipUntil(nextPlan);
    assert.deepEqual(cubeShots(game), SPARED);
    assert.deepEqual(
      [id, WORF, OBRIEN].map((each) => game.card(each).state),
      ["ready", "discarded", "discarded"],
    );
    assert.deepEqual(offersOf(id, threeShips(ship().with(RIKER, id))), []);
  });
});

describe("cards that forbid an attack", () => {
  for (const [card, option, companion, fires, spent] of [
    ["3027", "3027", RIKER, false, "3027"],
    ["3123", "3123:cube", RIKER, true, "3123"],
    ["3121", "3121:cube", ENGAGE, false, ENGAGE],
    [DIPLOMACY, `${DIPLOMACY}:cube`, RIKER, false, DIPLOMACY],
  ]) {
    cardTest(card, "spares its own ship alone, for one round", (id) => {
      const game = threeShips(ship().with(id, companion), 1).use(option).skipUntil(nextPlan);
      assert.deepEqual([cubeShots(game), attackers(game).includes("red-1")], [SPARED, fires]);
      assert.deepEqual([game.card(spent).state, game.ship().effects], ["discarded", []]);
    });
  }

  for (const [card, reach] of [
    ["3123", 1],
    ["3121", 2],
  ]) {
    cardTest(card, `reaches Range ${reach}, and is not offered against a ship that cannot attack`, (id) => {
      const at = (range) => offersOf(id, threeShips(ship().with(id, ENGAGE), range));
      assert.deepEqual([at(reach), at(reach + 1)], [[`${id}:cube`], []]);
    });
  }

  cardTest(WEYOUN, "spends one of his 2 tokens for a round with no attack either way", (id) => {
    const game = threeShips(ship().with(id)).use(`${id}:cube`).skipUntil(nextPlan);
    assert.deepEqual([cubeShots(game), attackers(game), game.card(id).tokens], [SPARED, ["blue-1"], 1]);
    assert.deepEqual(offersOf(id, threeShips(ship().withCard(id, { tokens: 0 }))), []);
  });

  cardTest(DIPLOMACY, "strips and stands down both ships when it is aimed at a rival", (id) => {
    const game = threeShips(ship().with(RIKER, id).having({ scan: 1, lock: "cube" }))
      .use("targetLock:cube")
      .use(`${id}:blue-1`);
    assert.deepEqual([game.ship().lock, game.ship("blue-1").lock], ["", ""]);
    game.skipUntil(nextPlan);
    assert.deepEqual([cubeShots(game), attackers(game)], [{ "red-1": "cancelled", "blue-1": "cancelled" }, []]);
  });

  cardTest(DIPLOMACY, "leaves other ships' locks on the Cube", (id) => {
    const game = threeShips(ship().with(RIKER, id).having({ scan: 1, lock: "cube" }))
      .use("targetLock:cube")
      .use(`${id}:cube`);
    assert.deepEqual([game.ship().scan, game.ship().lock, game.ship("blue-1").lock], [0, "", "cube"]);
  });

  cardTest(
    "subspace_distortion_71522",
    "defends with its shield value, rerolls a blank for each active shield, and holds fire",
    (id) => {
      const game = activating(closing(ship().with(id).having({ shields: 2 }), 3)).use(id, { rolls: ["hit"] });
      game.use("subspaceDistortion").skipUntil(nextPlan);
      assert.deepEqual([game.diceRolled("defense"), game.diceRolled("reroll"), attackers(game)], [[4], [2], []]);
      assert.equal(game.card(id).state, "discarded");
    },
  );
});
