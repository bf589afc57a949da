import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { TECH, WORF, RED_NEAREST, carrying, offered, raid, redsAction, states, unshielded } from "./raid.ts";

const BOSUS = "bosus_71522";
const OBRIEN = "3003";
const SESKA = "seska_71282";
const DOCTOR = "the_doctor_71280";

describe("cards that use another card's action", () => {
  cardTest("3083", "disables a crew at Range 1 and uses its action, paying the discard himself", (id) => {
    const game = raid(carrying(id), carrying(BOSUS)).use(`${id}:blue-1`);
    assert.deepEqual([game.card(id).state, game.red.options], ["disabled", [BOSUS, "pass"]]);
    game.red.choose(BOSUS);
    assert.deepEqual([game.card(id).state, game.card(BOSUS, "blue-1").state], ["discarded", "disabled"]);
    assert.deepEqual([game.ship().effects.map(({ count }) => count), game.ship().turn.freeActions], [[1], 1]);
    assert.deepEqual(offered(raid(carrying(id), carrying(BOSUS), { range: 2 }), id), []);
  });

  cardTest("3083", "cannot use an action that costs a disable, unless he was saved from his own", (id) => {
    const guards = "breen_guards_op5prize";
    const game = raid(carrying(id), unshielded(guards)).use(`${id}:blue-1`);
    assert.deepEqual([game.card(guards, "blue-1").state, game.red.options], ["disabled", []]);
    const saved = raid(carrying(id, "2034"), unshielded(guards))
      .use(`${id}:blue-1`)
      .red.choose(/Weyoun/);
    saved.red.choose(`${guards}:blue-1`);
    assert.deepEqual([saved.card(id).state, saved.card(guards, "blue-1").state], ["disabled", "discarded"]);
  });

  cardTest("3083", "borrows nothing once he is fought off", (id) => {
    const game = raid(carrying(id), carrying("2030", BOSUS)).use(`${id}:blue-1`, { rolls: ["evade"] });
    assert.deepEqual([game.card(BOSUS, "blue-1").state, game.red.options], ["ready", []]);
  });

  cardTest("marla_gilmore_71276", "is discarded in place of a tech whose action she uses", (id) => {
    const game = raid(carrying(id), unshielded("3047")).use(`${id}:blue-1`);
    assert.deepEqual([game.card(id).state, game.ship().shields], ["disabled", 0]);
    game.red.choose("3047:blue-1");
    assert.deepEqual([game.card(id).state, game.card("3047", "blue-1").state], ["discarded", "disabled"]);
    assert.equal(game.ship("blue-1").turn.holdsFire, true);
  });

  cardTest(
    "marla_gilmore_71276",
    "gets no armour from an Ablative Generator, whose token lapses with the round",
    (id) => {
      const generator = "ablative_generator_71280";
      const game = raid(carrying(id), unshielded(generator), RED_NEAREST).use(`${id}:blue-1`).red.choose(generator);
      assert.equal(game.ship().effects.length, 1);
      game.rolls("hit").finishRound();
      assert.deepEqual([game.ship().faceDownDamage, game.ship().effects], [1, []]);
    },
  );

  cardTest("3028", "makes a crew's action free, but not its cost", (id) => {
    const game = redsAction(raid(carrying(id, OBRIEN, "i_am_kohn_ma_op6prize"), carrying(WORF))).red.choose("evade");
    assert.deepEqual(game.red.options, [`${id}:${OBRIEN}:blue-1`, "pass"]);
    game.red.choose(/McCoy/);
    assert.deepEqual(
      [...states(game, "red-1", id, OBRIEN), game.card(WORF, "blue-1").state],
      ["discarded", "discarded", "disabled"],
    );
  });

  cardTest("3109", "makes a talent's action free, if she was enabled when the ship moved", (id) => {
    const talent = "i_am_kohn_ma_op6prize";
    const game = redsAction(raid(carrying(id, OBRIEN, talent), carrying(WORF))).red.choose("evade");
    assert.deepEqual(game.red.options.filter((option) => option.includes(":")).length, 1);
    game.red.choose(/Rand/);
    assert.deepEqual(
      [...states(game, "red-1", id, talent), game.card(WORF, "blue-1").state],
      ["discarded", "discarded", "disabled"],
    );
    const late = raid(carrying(talent).withCard(id, { state: "disabled" }), carrying(WORF)).use(`reenable:${id}`);
    assert.deepEqual(late.red.options, []);
  });

  for (const [id, costsCrew] of [
    ["3028", "kudak_etan_71279"],
    ["3109", "diversionary_tactics_71522"],
  ]) {
    cardTest(id, "cannot also be the crew that the free action costs", () => {
      const grants = (...others) => {
        const game = raid(carrying(id, costsCrew, ...others), carrying(WORF).flying("straight-1"));
        return offered(game, id).length;
      };
      assert.deepEqual([grants(), grants(WORF)], [0, 1]);
    });
  }

  cardTest("chakotay_71280", "trades the ship's action for those of two crew", (id) => {
    const game = raid(carrying(id, OBRIEN, SESKA, BOSUS), carrying(WORF, TECH), { range: 2 }).use(id);
    game.red.choose(`${SESKA}:blue-1`).red.choose(`${OBRIEN}:blue-1`);
    assert.deepEqual(states(game, "blue-1", WORF, TECH), ["disabled", "disabled"]);
    assert.deepEqual([game.card(id).state, game.red.options], ["disabled", []]);
    assert.deepEqual(offered(raid(carrying(id, OBRIEN), carrying(WORF)), id), []);
  });

  cardTest("chakotay_71280", "lets the first crew re-enable the second", (id) => {
    const game = raid(carrying(id, DOCTOR).withCard(OBRIEN, { state: "disabled" }), carrying(WORF)).use(id);
    game.red.choose(DOCTOR).red.choose(`${OBRIEN}:blue-1`);
    assert.equal(game.card(WORF, "blue-1").state, "disabled");
  });
});
