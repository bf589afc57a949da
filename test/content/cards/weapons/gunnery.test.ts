import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { arriving, scored } from "./support.ts";

const locked = (hull, ...cards) =>
  ship(hull)
    .with(...cards)
    .facingCube({ range: 2 })
    .having({ lock: "cube" });
const cloaked = (id) =>
  ship("Vor'cha Class").with(id).facingCube().having({ cloak: "green", shields: 0, disabledShields: 2 });

describe("cards that change how weapons fire", () => {
  cardTest("1021", "needs the lock for a torpedo, but keeps it for a reroll", (id) => {
    assert.ok(!table({ red: [locked(id, "3058").having({ lock: "" })] }).red.options.includes("3058:cube"));
    const game = table({ red: [locked(id, "3058")] }).red.choose("3058:cube");
    game.red.choose("spendLock").red.answer([0], { rolls: ["hit"] });
    assert.deepEqual([scored(game)[0], game.ship().lock], ["attack 1", ""]);
    assert.equal(
      table({ red: [locked(id, "3096")] })
        .red.choose("3096:cube")
        .ship().lock,
      "",
    );
  });

  cardTest("i_r_w_gal_gath_thong_71278", "fires only Plasma Torpedoes with no lock, and only while cloaked", (id) => {
    const game = (cloak) => table({ red: [locked(id, "3016", "3036").having({ lock: "", cloak })] });
    assert.deepEqual(game("none").red.options, ["primary:cube", "pass"]);
    assert.deepEqual(game("green").red.options, ["primary:cube", "3016:cube", "pass"]);
    assert.deepEqual(game("green").red.choose("3016:cube").diceRolled("attack"), [5]);
  });

  cardTest("u_s_s_yaeger_u_s_s_yaeger", "keeps only Photon Torpedoes ready", (id) => {
    const after = (weapon) =>
      table({ red: [locked(id, weapon)] })
        .red.choose(`${weapon}:cube`)
        .card(weapon).state;
    assert.deepEqual(["3006", "3067"].map(after), ["ready", "disabled"]);
  });

  cardTest("3110", "is disabled in place of a fired weapon, but stops no discard", (id) => {
    const game = table({ red: [locked("Galaxy Class", id, "3006")] })
      .red.choose("3006:cube")
      .red.choose(id);
    assert.deepEqual([game.card("3006").state, game.card(id).state], ["ready", "disabled"]);
    assert.ok(
      !table({ red: [locked("Galaxy Class", id, "3136")] })
        .red.choose("3136:cube")
        .red.options.includes(id),
    );
  });

  cardTest("tuvok_71280", "adds a die to a secondary weapon only", (id) => {
    const start = () => table({ red: [locked("Galaxy Class", id, "3006")] });
    const game = start().red.choose("3006:cube").red.choose(id);
    assert.deepEqual([game.diceRolled("attack"), game.card(id).state], [[6], "disabled"]);
    assert.deepEqual(start().red.attack().diceRolled("attack"), [4]);
  });

  cardTest("thot_pran_op5prize", "rerolls a blank of an Energy Dissipator only", (id) => {
    const start = () => table({ red: [ship().with(id, "3059").facingCube()] });
    assert.deepEqual(start().red.choose("3059:cube").red.choose(id).diceRolled("reroll"), [1]);
    assert.ok(!start().red.attack().red.options.includes(id));
  });

  cardTest("lamat_ukan_71524", "moves a lock from a rival to the Cube in time for a torpedo", (id) => {
    const start = (fields) => table({ red: [locked("Galaxy Class", id, "3006").having(fields)], blue: [ship()] });
    const game = start({ lock: "blue-1" }).red.choose(`${id}:targetLock:cube`).red.choose("3006:cube");
    assert.deepEqual([game.diceRolled("attack"), game.card(id).state], [[5], "discarded"]);
    for (const fields of [{ lock: "" }, { lock: "blue-1", auxiliaryPower: 1 }]) {
      assert.equal(start(fields).prompt.topic, "attack");
    }
  });

  cardTest("3012", "is disabled to keep the cloak green", (id) => {
    const game = table({ red: [cloaked(id)] })
      .red.attack()
      .red.choose(id);
    assert.deepEqual([game.ship().cloak, game.card(id).state], ["green", "disabled"]);
  });

  cardTest("advanced_cloaking_i_r_w_vorta_vor", "takes a first aux token to keep the cloak for one attack", (id) => {
    const game = table({ red: [cloaked(id)] })
      .red.attack()
      .red.choose(id);
    assert.deepEqual([game.ship().cloak, game.ship().auxiliaryPower], ["green", 1]);
    assert.ok(
      !table({ red: [cloaked(id).having({ auxiliaryPower: 1 })] })
        .red.attack()
        .red.options.includes(id),
    );
    const twice = table({ red: [cloaked(id).with("3063")] })
      .red.choose("3063:cube")
      .red.choose(id);
    assert.equal(twice.events("attackResolved").filter(({ attacker }) => attacker === "red-1").length, 2);
    assert.notEqual(twice.ship().cloak, "green");
  });

  cardTest("3122", "adds a point to a Critical, in an attack or outside one", (id) => {
    const attack = (face) => table({ red: [ship().with(id).facingCube()] }).red.attack({ rolls: [face] });
    const game = attack("crit").red.choose(id);
    assert.deepEqual([scored(game), game.card(id).state], [["attack 2", "effect 1", "coordinated 1"], "discarded"]);
    assert.ok(!attack("hit").red.options.includes(id));
    const sabotage = table({ red: [arriving(ship().with(id, "neela_71445"), 50)], phase: "activation" });
    sabotage.red.choose("neela_71445:cube", { rolls: ["crit"] }).red.choose(/Massacre/);
    assert.deepEqual(scored(sabotage), ["effect 1", "effect 1"]);
  });

  cardTest("kazon_raiding_party_71282", "trades 2 or more damage for one Critical", (id) => {
    const attack = (...rolls) => table({ red: [ship().with(id).facingCube()] }).red.attack({ rolls });
    const game = attack("hit", "hit", "hit").red.choose(id);
    assert.deepEqual([scored(game)[0], game.card(id).state], ["attack 2", "discarded"]);
    assert.ok(!attack("hit").red.options.includes(id));
  });
});
