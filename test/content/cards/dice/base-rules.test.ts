import assert from "node:assert/strict";
import { CARD_RULES } from "../../../../server/content/cards/index.ts";
import { wolf359 } from "../../../../server/content/wolf-359/scenario.ts";
import { attackWing } from "../../../../server/rules/ruleset.ts";
import { ship, table } from "../../../support/table.ts";
import { B, C, E, H, S, carrying, faces, firing, offers, points, total } from "./support.ts";

describe("the rules of dice, with real cards", () => {
  const [WORF, KOLOTH, GEORDI, DELTA, SENSOR_ARRAY] = ["2037", "2016", "3004", "3088", "sensor_array_71524"];

  describe("no die is rerolled twice", () => {
    it("by a card and then a lock", () => {
      const game = firing(carrying(WORF).having({ lock: "cube" }), [H, S, B, B]).red.choose(WORF);
      assert.deepEqual(game.red.choose("spendLock").prompt.selectable, [0, 1]);
    });

    it("by a lock and then a card", () => {
      const game = firing(carrying(WORF, "3002").having({ lock: "cube" }), [H, S, B, B]);
      game.red.choose("spendLock").red.answer([2, 3]);
      assert.deepEqual(game.red.options, ["3002", "pass"]);
      assert.deepEqual(faces(game.red.choose("3002", { rolls: [C, C] })), [C, C, B, B]);
    });

    it("by an opponent and then its owner", () => {
      const blue = [ship().having({ lock: "cube" }).facingCube({ range: 2 })];
      const game = table({ red: [carrying(SENSOR_ARRAY).having({ scan: 1 })], blue }).blue.attack({ rolls: [H] });
      game.red.choose(/Sensor Array/).red.answer([0]);
      assert.deepEqual(game.blue.choose("spendLock").prompt.selectable, [1, 2, 3]);
    });
  });

  it("the defender modifies attack dice first, and the attacker modifies defense dice first", () => {
    // The Cube modifies nothing, so this takes two ships that are free to fight.
    const rules = attackWing({ ...wolf359, sources: [] }, CARD_RULES);
    const red = [carrying(WORF, GEORDI).having({ scan: 1 }).at(100, 100)];
    const game = table({ red, blue: [carrying(KOLOTH, DELTA).having({ agility: 3 }).at(280, 100)], rules });
    game.use("primary:blue-1", { rolls: [H, H, H, B] });
    assert.deepEqual([game.red.options, game.blue.options], [[], [KOLOTH, "pass"]]);
    game.blue.pass();
    assert.deepEqual([game.red.options, game.blue.options], [[WORF, "pass"], []]);
    game.red.pass({ rolls: [E, B] });
    assert.deepEqual([game.red.options, game.blue.options], [[GEORDI, "pass"], []]);
    game.red.pass();
    assert.deepEqual([game.red.options, game.blue.options], [[], [DELTA, "pass"]]);
  });

  it("Injured Captain bans the captain's ability and talents, but not crew", () => {
    const [VALDORE, PUNCTUALITY, KUNIVAS] = ["2033", "tholian_punctuality_opwebprize", "kunivas_i_k_s_b_moth"];
    function attack(...criticals) {
      const game = firing(carrying(VALDORE, PUNCTUALITY, KUNIVAS).suffering(...criticals));
      const hasTalent = offers(game, PUNCTUALITY);
      return [hasTalent, total(game.use(KUNIVAS), "attack"), points(game)];
    }
    assert.deepEqual(attack(), [true, 5, 1]);
    assert.deepEqual(attack("injuredCaptain"), [false, 4, 1]);
    assert.ok(!offers(firing(carrying(WORF).suffering("injuredCaptain")), WORF));
  });
});
