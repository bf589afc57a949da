import assert from "node:assert/strict";
import { cardById } from "../../../../shared/catalog/cards.ts";
import { noDraw, times } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table, wreck } from "../../../support/table.ts";
import {
  B,
  C,
  CAPTAIN,
  CLOAKED,
  CREW,
  E,
  H,
  OTHER_CREW,
  S,
  carrying,
  defending,
  faces,
  firing,
  offers,
  points,
  states,
} from "./support.ts";

describe("rerolls of a ship's own dice", () => {
  const MIXED = [H, S, B, B];
  const crits = { rolls: times(4, C) };

  // With `pick`, the card asks which dice, up to `most`.
  for (const [id, { fields = {}, range = 2, rolled = MIXED, pick, most, state = "ready" }, expected] of [
    ["1028", { fields: CLOAKED, pick: [0, 3], most: 4 }, [C, S, B, C]],
    ["1048", { range: 3, pick: [1, 2], most: 4 }, [H, C, C, B]],
    ["1042", { fields: { faceDownDamage: 2 }, rolled: [H, S, B], pick: [1, 2], most: 2 }, [H, C, C]],
    ["2017", { rolled: [H, S, S, B] }, [H, C, S, B]],
    ["2021", {}, [H, S, C, B]],
    ["2037", {}, [H, S, C, C]],
    ["3002", { state: "disabled" }, [C, C, C, C]],
    ["pavel_chekov_71523", { state: "disabled" }, [H, S, C, C]],
    ["3108", { fields: { scan: 1 }, pick: [1, 3], most: 2 }, [H, C, B, C]],
    ["2029", { pick: [1], most: 1 }, [H, C, B, B]],
  ]) {
    cardTest(id, "rerolls attack dice", () => {
      const game = firing(carrying(id).having(fields), rolled, { range });
      game.red.choose(id, { rolls: times(expected.filter((face) => face === C).length, C) });
      assert.equal(game.prompt.most, most);
      if (pick) game.red.answer(pick);
      assert.deepEqual([faces(game), states(game, id), offers(game, id)], [expected, [state], false]);
    });
  }

  for (const id of ["1028", "1048", "1042", "3108"]) {
    it(`does not offer ${cardById(id).name} without its condition`, () => assert.ok(!offers(firing(carrying(id)), id)));
  }

  // Each defends with 3 dice.
  for (const [id, { fields = {}, pick, state = "ready", rolled = [S, B, B] }, expected] of [
    ["akorem_op6prize", { fields: { evade: 1 } }, [E, E, E]],
    ["2040", {}, [S, E, E]],
    ["rettik_71282", {}, [S, E, B]],
    ["lenaris_holem_71445", { fields: { evade: 1 }, pick: [0] }, [E, B, B]],
    ["3088", { state: "disabled" }, [E, E, E]],
    ["t_pol_71446", { fields: { scan: 1 }, pick: [0, 2] }, [E, B, E]],
    ["3104", { fields: { cloak: "red" }, pick: [0] }, [E, ...times(6, B)]],
    ["elizabeth_shelby_u_s_s_yaeger", {}, [S, E, E, E]],
    ["2029", { pick: [0] }, [E, B, B]],
  ]) {
    cardTest(id, "rerolls defense dice", () => {
      const game = defending(carrying(id).having({ agility: 3, ...fields }), [H, H], rolled);
      game.red.choose(
        game.red.options.find((option) => option.startsWith(id)),
        { rolls: times(4, E) },
      );
      assert.equal(game.prompt.most, pick?.length);
      if (pick) game.red.answer(pick);
      assert.deepEqual([faces(game), states(game, id)], [expected, [state]]);
      if (Object.keys(fields).length > 0) assert.ok(!offers(defending(carrying(id)), id));
    });
  }

  it("offers no defense reroll once nothing can be gained", () => {
    const ask = (attack, defense) => offers(defending(carrying("3088"), attack, defense), "3088");
    assert.deepEqual([ask([H], [B]), ask([], [B]), ask([H, H], [E])], [true, false, false]);
  });

  cardTest("t_pol_71446", "spends the Scan token", (id) => {
    const game = defending(carrying(id).having({ scan: 1, evade: 1 }))
      .red.choose(id)
      .red.answer([0]);
    assert.deepEqual([game.ship().scan, game.red.options], [0, ["spendEvade", "pass"]]);
  });

  cardTest("2029", "has one reroll a round, for attack or defense", (id) => {
    const defends = (game) => offers(game, id);
    const rolls = [...times(4, B), H, H];
    assert.ok(defends(firing(carrying(id), rolls).red.pass()));
    assert.ok(!defends(firing(carrying(id), [...rolls, H]).red.choose(id)));
  });

  cardTest("3104", "is lost to hull damage, but not with a shield", (id) => {
    const after = (attack) => defending(carrying(id), attack).card(id).state;
    assert.deepEqual([after(times(3, H)), after(times(4, H))], ["ready", "discarded"]);
  });

  cardTest("tactical_drone_71283", "spends a drone to reroll, and needs one", (id) => {
    const game = firing(carrying(id), MIXED)
      .red.choose(id)
      .red.answer([1, 2, 3], { rolls: times(3, C) });
    assert.deepEqual([faces(game), game.card(id).tokens], [[H, C, C, C], 3]);
    assert.ok(!offers(firing(ship().withCard(id, { tokens: 0 })), id));
  });

  cardTest("the_weak_will_perish_71281", "rerolls the chosen dice, and any of those again", (id) => {
    const game = firing(carrying(id, CAPTAIN), MIXED)
      .red.choose(id)
      .red.answer([2, 3], { rolls: [H, B] });
    assert.deepEqual([game.prompt.selectable, game.prompt.default], [[2, 3], [3]]);
    game.red.answer([3], { rolls: [C] });
    assert.deepEqual(
      [faces(game), states(game, id, CAPTAIN)],
      [
        [H, S, H, C],
        ["discarded", "disabled"],
      ],
    );
  });

  cardTest("experimental_link_71522", "buys up to 3 rerolls with drones", (id) => {
    const game = firing(carrying(id, "tactical_drone_71444"), MIXED).red.choose(/drones/);
    assert.equal(game.prompt.most, 3);
    game.red.answer([2, 3], { rolls: [C, C] });
    assert.deepEqual(
      [faces(game), game.card("tactical_drone_71444").tokens, states(game, id)],
      [[H, S, C, C], 4, ["discarded"]],
    );
  });

  cardTest("experimental_link_71522", "buys rerolls with crew", (id) => {
    const game = firing(carrying(id, CREW, OTHER_CREW), MIXED).red.choose(/crew/);
    assert.equal(game.prompt.most, 2);
    game.red.answer([3]).red.choose(OTHER_CREW, { rolls: [C] });
    assert.deepEqual(
      [faces(game), states(game, CREW, OTHER_CREW)],
      [
        [H, S, B, C],
        ["ready", "disabled"],
      ],
    );
  });

  const locked = (...ids) => firing(carrying(...ids).having({ lock: "cube" }), MIXED);

  cardTest("3035", "follows a lock with one more reroll of any dice, however many are aboard", (id) => {
    const game = locked(id, id);
    assert.ok(!offers(game, id));
    game.red.choose("spendLock").red.answer([2, 3]).red.choose(id).red.answer([1, 2], crits);
    assert.deepEqual([faces(game), offers(game, id)], [[H, C, C, B], false]);
  });

  cardTest("tactical_drone_71444", "spends 3 drones to keep a lock, which cannot reroll that attack again", (id) => {
    const game = locked(id).red.choose("spendLock").red.answer([2]).red.choose(id);
    assert.deepEqual([game.ship().lock, game.card(id).tokens, offers(game, "spendLock")], ["cube", 3, false]);
    const short = firing(ship().withCard(id, { tokens: 2 }).having({ lock: "cube" }));
    assert.ok(!offers(short.red.choose("spendLock").red.answer([2]), id));
  });

  cardTest("bio_neural_circuitry_71280", "rerolls an attack, which a lock then cannot", (id) => {
    const game = locked(id).red.choose(id, { rolls: [H, H, B, B] });
    assert.deepEqual(
      [faces(game), points(game), states(game, id), game.ship().lock],
      [[H, H, B, B], 2, ["disabled"], "cube"],
    );
    assert.ok(!offers(locked(id).red.pass().red.choose("spendLock").red.answer([2]), id));
  });

  cardTest("bio_neural_circuitry_71280", "rerolls a defense, and a roll for a wreck", (id) => {
    assert.equal(
      defending(carrying(id))
        .red.choose(id, { rolls: [E] })
        .ship().shields,
      2,
    );
    const wrecks = [wreck("wreck-1", 110, 60)];
    const game = table({ red: [carrying(id)], phase: "activation", wrecks, rolls: [H], edit: noDraw }).red.choose(id);
    assert.deepEqual([game.diceRolled("reroll"), game.ship().shields], [[1], 3]);
  });
});
