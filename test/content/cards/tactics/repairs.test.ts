import assert from "node:assert/strict";
import { RIKER, WORF, assertFields, faceUp, logged, times } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { activating, closing, nextPlan, offersOf } from "./support.ts";

const [KIM, SCOTT, SCOTT_REFIT, BARCLAY] = [
  "harry_kim_71280",
  "3032",
  "montgomery_scott_71523",
  "reginald_barclay_u_s_s_yaeger",
];
const [NEEDS_OF_THE_MANY, OBRIEN, SISKO] = ["the_needs_of_the_many__71523", "3003", "2012"];

describe("cards that repair shields", () => {
  for (const [card, option, shields, state, attacks] of [
    ["3008", "3008", 1, "ready", [4]],
    ["3020", "3020", 1, "ready", [2]],
    [SCOTT, `${SCOTT}:repair`, 1, "ready", [2]],
    ["3065", "3065", 1, "disabled", [3]],
    ["3090", "3090", 2, "disabled", []],
    [KIM, KIM, 1, "disabled", [4]],
  ]) {
    cardTest(card, "repairs shields at its price, and only destroyed ones", (id) => {
      const game = activating(closing(ship().with(id).having({ shields: 0 })))
        .use(option)
        .skipUntil(nextPlan);
      assert.deepEqual(
        [game.ship().shields, game.card(id).state, game.diceRolled("attack")],
        [shields, state, attacks],
      );
      assert.ok(!activating(ship().with(id).having({ shields: 2, disabledShields: 1 })).red.options.includes(option));
    });
  }

  cardTest("3090", "never lifts shields above the ship's value", (id) => {
    assert.equal(
      activating(ship().with(id).having({ shields: 2 }))
        .use(id)
        .ship().shields,
      3,
    );
  });

  cardTest(KIM, "leaves a cloaked ship's repaired shield disabled, where Konmel cannot work at all", (id) => {
    const game = activating(ship().with(id, "3008").having({ shields: 0, cloak: "green" }));
    assert.ok(!game.red.options.includes("3008"));
    assertFields(game.use(id).ship(), { shields: 0, disabledShields: 1 });
  });

  cardTest(["3020", "bu_kah_71448"], "needs a green maneuver", (id) => {
    const flying = (maneuver) => activating(ship().with(id).having({ shields: 0, faceDownDamage: 1 }).flying(maneuver));
    assert.deepEqual([offersOf(id, flying("straight-1")), offersOf(id, flying("straight-4"))], [[id], []]);
  });

  cardTest(SCOTT, "may disable 2 shields for 2 dice instead, as the same action", (id) => {
    const game = activating([
      closing(ship().with(id).having({ shields: 2 })),
      ship().with("2018").facingCube({ gap: 270, offset: 60 }),
    ]).use(`${id}:weapons`);
    assertFields(game.ship(), { shields: 0, disabledShields: 2 });
    assert.deepEqual(offersOf(id, game.use("2018:red-1")), []);
    assert.deepEqual(game.diceRolled("attack"), [6]);
    assert.deepEqual(offersOf(id, activating(ship().with(id).having({ shields: 1 }))), [`${id}:repair`]);
  });

  cardTest(NEEDS_OF_THE_MANY, "goes with a crew for whom 3 SP were paid", (id) => {
    const start = (...cards) =>
      activating(
        ship()
          .with(id, ...cards)
          .having({ shields: 0 }),
      );
    const game = start(RIKER, OBRIEN, WORF).use(id);
    assert.deepEqual(
      [id, OBRIEN, WORF].map((each) => game.card(each).state),
      ["discarded", "ready", "discarded"],
    );
    assert.equal(game.ship().shields, 3);
    assert.deepEqual(offersOf(id, start(SISKO, WORF)), []);
  });

  cardTest("u_s_s_equinox_71276", "disables a shield, and has them all back after the Cube has fired", (id) => {
    const game = activating(closing(ship(id).having({ shields: 2 }))).use(id);
    assertFields(game.ship(), { shields: 1, disabledShields: 1 });
    game.red.pass({ rolls: ["hit"] }).skipUntil(nextPlan);
    assert.deepEqual([logged(game, "shieldsLost", "count"), game.ship().shields, game.ship().effects], [[1], 3, []]);
  });
});

describe("cards that repair the hull", () => {
  const damaged = (id, count = 2) => ship().with(id).having({ faceDownDamage: count });

  for (const [card, option, left] of [
    ["anara_71445", "anara_71445", 2],
    ["bu_kah_71448", "bu_kah_71448", 1],
    [SCOTT_REFIT, `${SCOTT_REFIT}.2`, 1],
  ]) {
    cardTest(card, "is discarded to repair, if there is damage", (id) => {
      const game = activating(damaged(id, 3)).use(option);
      assert.deepEqual([game.ship().faceDownDamage, game.card(id).state], [left, "discarded"]);
      assert.deepEqual(offersOf(id, activating(damaged(id, 0))), []);
    });
  }

  cardTest("bu_kah_71448", "takes no action, and lets the owner pick the cards", (id) => {
    const game = activating(damaged(id).suffering("consoleFire")).use(id);
    assert.deepEqual(game.red.options, ["consoleFire", "faceDown"]);
    game.red.choose("consoleFire");
    assert.deepEqual([faceUp(game), game.ship().faceDownDamage, game.prompt.topic], [[], 1, "action"]);
  });

  cardTest(SCOTT_REFIT, "is disabled to prevent an auxiliary power token", (id) => {
    const game = activating(ship().with(id).flying("left-turn-3").suffering("engineRoomFire")).use(id);
    assert.deepEqual([game.ship().auxiliaryPower, game.card(id).state], [0, "disabled"]);
    assert.ok(game.red.options.includes("evade"));
  });

  cardTest("2015", "repairs a shield or a chosen card beside a friend, but not beside a rival", (id) => {
    const mirok = () => damaged(id, 1).suffering("engineRoomFire").having({ shields: 1 });
    const start = () => activating([mirok(), ship()]).skipUntil((prompt) => prompt.topic === "detail");
    assert.deepEqual(start().red.options, ["engineRoomFire", "faceDown", "shield"]);
    assertFields(start().red.choose("shield").ship(), { shields: 2, faceDownDamage: 1 });
    assertFields(start().red.choose("engineRoomFire").ship(), { shields: 1, faceDownDamage: 1, criticals: [] });
    assert.deepEqual(activating(mirok(), ship()).skipUntil(nextPlan).events("abilityUsed"), []);
  });

  for (const [evades, damage, left, auxiliaryPower, state] of [
    [1, 3, 2, 0, "disabled"],
    [2, 3, 1, 1, "disabled"],
    [3, 3, 0, 1, "discarded"],
    [3, 1, 0, 0, "disabled"],
  ]) {
    cardTest(BARCLAY, `pays for what ${evades} Evades repair of ${damage} damage`, (id) => {
      const game = activating(damaged(id, damage)).use(id, { rolls: times(evades, "evade") });
      assertFields(game.ship(), { faceDownDamage: left, auxiliaryPower });
      assert.deepEqual([game.card(id).state, game.diceRolled("ability")], [state, [3]]);
    });
  }

  cardTest("ixtana_rax_71279", "is disabled to turn every Critical face down", (id) => {
    const game = activating(damaged(id, 1).suffering("consoleFire", "structuralDamage")).use(id);
    assert.deepEqual([faceUp(game), game.ship().faceDownDamage, game.card(id).state], [[], 3, "disabled"]);
    assert.deepEqual(offersOf(id, activating(damaged(id))), []);
  });

  cardTest("tritium_intermix_i_k_s_b_moth", "turns Criticals down, repairs 1 and grants an Evade action", (id) => {
    const game = activating(closing(damaged(id, 0).suffering("consoleFire", "damagedSensorArray")))
      .use(id)
      .red.choose("evade");
    assertFields(game.ship(), { criticals: [], faceDownDamage: 1, evade: 1 });
    assert.equal(game.card(id).state, "discarded");
  });
});
