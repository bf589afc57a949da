import assert from "node:assert/strict";
import { cardById } from "../../../../shared/catalog/cards.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { assertFields, roll } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { CUBE_WEST_FACE, ship } from "../../../support/table.ts";
import {
  B,
  C,
  CLOAKED,
  CREW,
  H,
  OTHER_CREW,
  S,
  THIRD_CREW,
  acting,
  approaching,
  carrying,
  faces,
  offers,
  states,
  total,
} from "./support.ts";

describe("actions that improve dice", () => {
  // The dice that it then rolls in attack and defense, and what the action leaves behind.
  for (const [id, { option = id, others = [], fields = {} }, dice, left, cards = ["ready"]] of [
    ["2038", {}, [5, 1], { auxiliaryPower: 1 }],
    ["3014", {}, [5, 1], { shields: 2, disabledShields: 1 }],
    ["1023", {}, [4, 1], { shields: 2, disabledShields: 1 }],
    ["1036", {}, [4, 1], {}],
    ["maxwell_burke_71276", {}, [6, 1], {}, ["discarded"]],
    ["direct_command_i_r_w_vorta_vor", { fields: { lock: "cube" } }, [6, 1], { lock: "" }, ["discarded"]],
    [
      "gavroche_gavroche",
      { option: /2 crew/, others: [CREW, OTHER_CREW] },
      [4, 3],
      {},
      ["ready", "disabled", "disabled"],
    ],
    ["u_s_s_enterprise_71523", { option: /2 shields/ }, [5, 1], { shields: 2, disabledShields: 2 }],
    ["u_s_s_enterprise_71523", { option: /1 shield/ }, [4, 1], { shields: 3, disabledShields: 1 }],
    ["3034", {}, [5, 1], {}, ["disabled"]],
    ["romulan_officer_71278", { fields: CLOAKED }, [6, 0], {}, ["discarded"]],
    ["romulan_officer_71278", {}, [4, 0], {}, ["discarded"]],
    ["klingon_honor_71448", {}, [5, 0], {}, ["disabled"]],
    ["3098", {}, [4, 4], {}, ["disabled"]],
  ] as const) {
    cardTest(id, `pays for a round of ${dice[0]} attack and ${dice[1]} defense dice`, () => {
      const game = acting(approaching(carrying(id, ...others).having(fields))).red.choose(option);
      assertFields(game.ship(), left);
      game.finishRound();
      assert.deepEqual([total(game, "attack"), total(game, "defense")], dice);
      assert.deepEqual([states(game, id, ...others), game.ship().effects], [cards, []]);
    });
  }

  for (const [title, id, fields] of [
    ["N'Vek without an active shield", "3014", { shields: 0 }],
    ["the Enterprise without an active shield", "u_s_s_enterprise_71523", { shields: 0 }],
    ["Direct Command without a lock", "direct_command_i_r_w_vorta_vor", {}],
    ["the Gavroche without crew", "gavroche_gavroche", {}],
    ["the forward banks on a 360° ship", "3034", { arc: 360 }],
    ["Gowron with nobody to help", "2019", {}],
  ] as const) {
    it(`does not offer ${title}`, () => assert.ok(!offers(acting(approaching(carrying(id).having(fields))), id)));
  }

  cardTest("gavroche_gavroche", "asks which crew", (id) => {
    const crew = [CREW, OTHER_CREW, THIRD_CREW];
    const game = acting(approaching(carrying(id, ...crew))).red.choose(/2 crew/);
    game.red.choose(THIRD_CREW).red.choose(CREW);
    assert.deepEqual(states(game, ...crew), ["disabled", "ready", "disabled"]);
  });

  cardTest("u_s_s_enterprise_71523", "adds nothing to torpedoes", (id) => {
    const game = acting(approaching(carrying(id, "3006").having({ lock: "cube" }))).red.choose(/2 shields/);
    assert.deepEqual(game.use("3006:cube").diceRolled("attack"), [5]);
  });

  cardTest("3034", "adds nothing to a shot astern", (id) => {
    const fleeing = carrying(id, "3006")
      .having({ lock: "cube" })
      .at(CUBE_WEST_FACE - 50, CUBE.y, 180);
    assert.deepEqual(acting(fleeing).red.choose(id).use("3006:cube").diceRolled("attack"), [5]);
  });

  cardTest("1023", "rerolls its blanks after acting", (id) => {
    const game = acting(approaching(ship(id)))
      .red.choose(id)
      .red.attack({ rolls: [H, S, B, B] });
    assert.deepEqual(faces(game.red.choose("blankReroll", { rolls: [C, C] })), [H, S, C, C]);
  });

  cardTest("klingon_honor_71448", "makes a Critical of a Hit, and leaves an Evade token its use", (id) => {
    const game = acting(approaching(carrying(id).having({ evade: 1 })))
      .red.choose(id)
      .red.attack({ rolls: roll(5, H, H) });
    game.red.choose("honorStrike", { rolls: [H] });
    assert.deepEqual(
      [faces(game), game.red.options],
      [
        [C, H, B, B, B],
        ["spendEvade", "pass"],
      ],
    );
  });

  /** The leader's ship, a friend and a rival at Range 1, and a friend at Range 2, all about to be at Range 2 of the Cube. */
  function squadron(id, kinds = []) {
    const [near, far] = [approaching(ship(kinds[0]), 2, 50), ship(kinds[1]).facingCube({ gap: 290, offset: -150 })];
    const leader = approaching(carrying(id, ...(cardById(id).type === "captain" ? [] : ["2004"])));
    return acting([leader, near, far], { blue: [approaching(ship(kinds[0]), 2, -50)] }).red.choose(id);
  }
  const EVERYONE = ["red-1", "red-2", "red-3", "blue-1"];
  const rolledBy = (game, reason) => EVERYONE.map((each) => total(game, reason, each));

  cardTest("2019", "gives a die to other Klingon friends at Range 1-2", (id) => {
    const KLINGON = "Vor'cha Class";
    assert.deepEqual(rolledBy(squadron(id, [KLINGON, KLINGON]).finishRound(), "attack"), [4, 6, 6, 5]);
    assert.deepEqual(rolledBy(squadron(id, [undefined, KLINGON]).finishRound(), "attack"), [4, 4, 6, 4]);
  });

  cardTest("2028", "gives a die and a reroll to lesser captains at Range 1", (id) => {
    const game = squadron(id).use("dieReroll").finishRound();
    assert.deepEqual([rolledBy(game, "attack"), game.diceRolled("reroll", "red-2")], [[4, 5, 4, 4], [1]]);
    const equal = ship().with("2001").facingCube({ range: 2, offset: 50 });
    assert.ok(!offers(acting([approaching(carrying(id)), equal]), id));
  });

  cardTest("blockade_op6prize", "gives a die each way to its ship and friends at Range 1", (id) => {
    const game = squadron(id).finishRound();
    assert.deepEqual(
      [rolledBy(game, "attack"), rolledBy(game, "defense")],
      [
        [5, 5, 4, 4],
        [2, 2, 0, 1],
      ],
    );
    assert.deepEqual(states(game, id), ["discarded"]);
  });

  cardTest("unnecessary_bloodshed_71524", "sets a Hit for its ship and friends at Range 1-3", (id) => {
    const game = squadron(id).finishRound();
    assert.deepEqual(rolledBy(game, "attack"), [3, 3, 3, 4]);
    assert.deepEqual(
      game
        .events("attackResolved")
        .slice(0, 4)
        .map(({ hits }) => hits),
      [1, 0, 1, 1],
    );
    assert.deepEqual(states(game, id), ["discarded"]);
  });
});
