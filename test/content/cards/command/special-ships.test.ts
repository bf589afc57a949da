import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { statusOf } from "../../../../server/content/cards/index.ts";
import { cardById } from "../../../../shared/catalog/cards.ts";

const FEDERATION = "federation_attack_fighter_op6prize";
const HIDEKI = "hideki_class_attack_fighter_op5prize";
const STATIONS = ["1025", "1027"];
const shots = (builder) => table({ red: [builder] }).red.options.filter((option) => option.endsWith(":cube"));

describe("squadrons", () => {
  for (const [resource, id, stats] of [
    ["federation_attack_fighters_op6participation", FEDERATION, [4, 1, 1, 5]],
    ["hideki_class_attack_squadron_op5participation", HIDEKI, [5, 1, 0, 5]],
  ]) {
    cardTest(resource, "lose one token to an attack, and no damage card", () => {
      const game = table({ red: [ship(id).facingCube({ range: 2 })], phase: "volley", rolls: ["hit", "crit", "crit"] });
      const { weapon, agility, shields, skill } = game.ship();
      assert.deepEqual([weapon, agility, shields, skill], stats);
      assert.deepEqual([game.card(id).tokens, game.events("damageCardDealt")], [3, []]);
    });

    cardTest(resource, "are destroyed with the last token", () => {
      const game = table({
        red: [ship(id).facingCube()],
        blue: [ship()],
        phase: "volley",
        rolls: ["hit", "hit"],
        edit: ({ board }) => (board.ships[0].cards[0].tokens = 1),
      });
      assert.deepEqual([game.ship().status, game.events("damageCardDealt")], ["destroyed", []]);
    });

    cardTest(resource, "attack only at Range 1-2", () => {
      assert.deepEqual(
        [2, 3].map((range) => shots(ship(id).facingCube({ range }))),
        [["primary:cube"], []],
      );
    });
  }

  cardTest(FEDERATION, "rerolls a die at Range 1 only", (id) => {
    const attacking = (range) => table({ red: [ship(id).facingCube({ range })] }).red.attack();
    assert.equal(
      attacking(1)
        .red.choose(id, { rolls: ["hit"] })
        .events("cubeDamaged")[0].points,
      1,
    );
    assert.ok(!attacking(2).red.options.includes(id));
  });

  cardTest(HIDEKI, "fires 2 dice from its rear arc, and 3 at Range 1", (id) => {
    const dice = (range) =>
      table({ red: [ship(id).facingCube({ range }).having({ heading: 180 })] })
        .red.choose(`${id}:cube`)
        .diceRolled("attack");
    assert.deepEqual([dice(2), dice(1)], [[2], [3]]);
  });
});

describe("stations", () => {
  it("leave the one with no text plain", () => assert.equal(statusOf(cardById("1027")), "plain"));

  cardTest(STATIONS, "fires all round at Range 1-2, and from a pylon at Range 3 or with a secondary weapon", (id) => {
    const turned = (heading, gap) => shots(ship(id).with("3006").facingCube({ gap }).having({ heading, lock: "cube" }));
    assert.deepEqual(turned(180, 150).slice(0, 1), ["primary:cube"]);
    assert.deepEqual(turned(120, 250), ["primary:cube", "3006:cube"]);
    assert.deepEqual(turned(180, 295), []);
  });

  cardTest(STATIONS, "makes a follow-up attack from the same pylon", (id) => {
    const game = table({
      red: [ship(id).with("3063").facingCube({ range: 2 }).having({ heading: 120, lock: "cube" })],
    });
    assert.equal(
      game
        .use("3063:cube")
        .skipUntil((prompt) => prompt.kind === "plan")
        .diceRolled("attack").length,
      2,
    );
  });

  cardTest(STATIONS, "sheds an auxiliary power token each round, besides one for a green maneuver", (id) => {
    const game = table({
      red: [ship(id).at(200, 200).flying("stop-0").having({ auxiliaryPower: 3 })],
      phase: "activation",
    });
    assert.equal(game.ship().auxiliaryPower, 1);
  });

  cardTest(STATIONS, "gains no Evade token or agility, and no card moves it", (id) => {
    const game = table({
      red: [ship(id).with("2001", "3049").facingCube({ range: 2 }).flying("stop-0").having({ agility: 1 })],
      phase: "activation",
    });
    assert.ok(!game.red.options.includes("3049"));
    assert.equal(game.red.choose("2001:evade").ship().evade, 0);
    assert.deepEqual(game.finishRound().diceRolled("defense"), []);
  });

  cardTest(STATIONS, "cannot plan to rotate off the table", (id) => {
    const rotations = (x) =>
      table({ red: [ship(id).at(x, 200)], phase: "planning" }).prompt.ships[0].dial.filter(({ maneuver }) =>
        maneuver.includes("rotate45"),
      );
    assert.deepEqual([rotations(66).length, rotations(200).length], [0, 2]);
  });

  cardTest("1025", "fires torpedoes without disabling them", (id) => {
    const fired = (hull) =>
      table({ red: [ship(hull).with("3006").facingCube({ range: 2 }).having({ lock: "cube" })] }).red.choose(
        "3006:cube",
      );
    assert.deepEqual(
      [fired(id).card("3006").state, fired(id).ship().lock, fired("1027").card("3006").state],
      ["ready", "", "disabled"],
    );
  });
});
