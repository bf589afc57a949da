import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { playedOut, scored, turnedAway } from "./support.ts";

// Dice, ranges, whether it fires astern, whether it needs a lock, and what firing leaves of the card.
const WEAPONS = [
  [["3006", "3036", "3073", "3067", "photon_torpedoes_i_k_s_b_moth"], 5, [2, 3], true, true, "disabled"],
  [["photon_torpedoes_3rd_wing_attack_ship", "photon_torpedoes_u_s_s_yaeger"], 5, [2, 3], true, true, "disabled"],
  [["photon_torpedoes_71524"], 5, [2, 3], true, true, "disabled"],
  [["3024", "3045", "3085", "photonic_weapon_71446"], 4, [2, 3], true, true, "disabled"],
  [["3010", "3051", "3096", "energy_blast_71281"], 5, [2, 3], false, true, "disabled"],
  [["photon_torpedoes_71279", "photon_torpedoes_71522"], 5, [2, 3], false, true, "disabled"],
  [["3016"], 5, [1, 2], true, true, "disabled"],
  [["plasma_torpedoes_71278", "plasma_torpedoes_opwebprize"], 4, [1, 2], true, true, "disabled"],
  [["plasma_torpedoes_i_r_w_vorta_vor"], 4, [1, 2, 3], true, true, "disabled"],
  [["3058"], 5, [1, 2, 3], true, true, "disabled"],
  [["3078"], 3, [1, 2], false, true, "disabled"],
  [["3136"], 4, [2, 3], false, true, "discarded"],
  [["transphasic_torpedoes_71280"], 10, [2, 3], true, true, "discarded"],
  [["volley_of_torpedoes_71524"], 5, [1, 2, 3], true, true, "discarded"],
  [["3046"], 4, [2, 3], false, false, "disabled"],
  [["3103", "borg_missile_71444"], 4, [1, 2], false, false, "disabled"],
  [["3081", "photonic_charges_71282"], 3, [1, 2], false, false, "disabled"],
  [["phased_polaron_beam_71279"], 4, [1], false, false, "disabled"],
  [["3059"], 3, [1], false, false, "disabled"],
  [["3097"], 3, [1, 2, 3], true, false, "disabled"],
  [["focused_particle_beam_gavroche"], 3, [1, 2, 3], false, false, "disabled"],
  [["forward_weapons_array_71522"], 6, [1, 2, 3], false, false, "discarded"],
  [["energy_focusing_ship_71281"], 6, [2, 3], false, false, "discarded"],
] as const;

const armed = (id, range = 2, hull = "Galaxy Class") =>
  ship(hull).with(id).facingCube({ range }).having({ lock: "cube" });
const canFire = (id, builder) => table({ red: [builder] }).red.options.includes(`${id}:cube`);
const fire = (id, builder, rolls = []) => table({ red: [builder] }).red.choose(`${id}:cube`, { rolls });

describe("secondary weapons", () => {
  for (const [ids, dice, ranges, firesAstern, needsLock, state] of WEAPONS) {
    cardTest(ids, `rolls ${dice} dice at Range ${ranges.join(", ")} with no range bonus, and is ${state}`, (id) => {
      assert.deepEqual(
        [1, 2, 3].filter((range) => canFire(id, armed(id, range))),
        ranges,
      );
      assert.equal(canFire(id, turnedAway(armed(id, ranges[0]))), firesAstern);
      assert.equal(canFire(id, armed(id, ranges[0]).having({ lock: "" })), !needsLock);
      for (const range of ranges) {
        const game = playedOut(fire(id, armed(id, range)));
        assert.deepEqual([game.diceRolled("attack"), game.diceRolled("defense", "cube")], [[dice], []]);
        assert.deepEqual([game.ship().lock, game.card(id).state], [needsLock ? "" : "cube", state]);
      }
    });
  }

  for (const [id, hull, dice] of [
    ["3010", "Vor'cha Class", 6],
    ["3051", "Negh'var Class", 6],
    ["3096", "Cardassian Keldon Class", 6],
    ["photon_torpedoes_71279", "Jem'Hadar Battleship", 7],
    ["photon_torpedoes_71524", "Jem'Hadar Battle Cruiser", 6],
    ["photon_torpedoes_71522", "Borg Sphere", 6],
    ["energy_blast_71281", "Species 8472 Bioship", 7],
  ]) {
    cardTest(id, `rolls ${dice} dice from a ${hull}`, () => {
      assert.deepEqual(fire(id, armed(id, 2, hull)).diceRolled("attack"), [dice]);
    });
  }

  cardTest("3006", "cannot fire astern without a rear arc, or at all from a 360° ship", (id) => {
    assert.ok(canFire(id, armed(id, 2, "Nebula Class")));
    assert.ok(!canFire(id, turnedAway(armed(id, 2, "Nebula Class"))));
    assert.ok(!canFire(id, armed(id, 2, "Borg Sphere")));
  });

  cardTest(["3006", "3024", "3036", "3045", "3073", "3103"], "turns one Battle Stations into a Critical", (id) => {
    const game = fire(id, armed(id), ["battleStations", "battleStations", "hit"]).red.choose(id);
    assert.deepEqual(scored(playedOut(game)), ["attack 3", "coordinated 1"]);
  });

  cardTest(["3016", "plasma_torpedoes_71278", "plasma_torpedoes_opwebprize"], "rerolls every blank once", (id) => {
    const game = fire(id, armed(id), ["blank", "hit", "blank", "battleStations", "battleStations"]);
    game.script.rolls.length = 0;
    game.red.choose(id, { rolls: ["hit", "blank"] });
    assert.deepEqual([game.diceRolled("reroll"), scored(game)[0]], [[2], "attack 2"]);
  });

  cardTest(["3078", "photonic_weapon_71446"], "rerolls one blank", (id) => {
    const game = fire(id, armed(id)).red.choose(id, { rolls: ["hit"] });
    assert.deepEqual([game.diceRolled("reroll"), scored(game)[0]], [[1], "attack 1"]);
  });

  cardTest("3067", "adds a Hit only to an attack that hits", (id) => {
    assert.equal(scored(fire(id, armed(id), ["crit"]))[0], "attack 3");
    assert.deepEqual(scored(fire(id, armed(id))), []);
  });

  cardTest("3046", "needs an active shield, and disables one", (id) => {
    assert.ok(!canFire(id, armed(id).having({ shields: 0 })));
    const { shields, disabledShields } = fire(id, armed(id)).ship();
    assert.deepEqual([shields, disabledShields], [2, 1]);
  });

  cardTest("aft_particle_beam_71446", "fires only astern", (id) => {
    assert.ok(!canFire(id, armed(id)));
    const game = fire(id, turnedAway(armed(id)));
    assert.deepEqual([game.diceRolled("attack"), game.card(id).state], [[3], "disabled"]);
  });

  cardTest("borg_missile_71444", "scores nothing, but keeps Coordinated Attack alive", (id) => {
    const game = table({ red: [armed(id), ship().facingCube({ range: 2, offset: 50 })] });
    game.use(`${id}:cube`, { rolls: ["hit", "crit", "hit", "hit", "hit"] }).finishRound();
    assert.deepEqual(scored(game), ["attack 1", "coordinated 1"]);
  });

  cardTest("focused_particle_beam_gavroche", "adds up to three dice while every die scores", (id) => {
    const points = (...rolls) => scored(playedOut(fire(id, armed(id), rolls)))[0];
    assert.equal(points("hit", "hit", "hit", "hit", "hit", "hit", "hit"), "attack 6");
    assert.equal(points("hit", "hit", "hit", "crit", "battleStations", "hit"), "attack 5");
    assert.equal(points("hit", "hit", "blank", "hit"), "attack 2");
  });

  for (const [id, dice, tokens] of [
    ["1001", 3, 0],
    ["u_s_s_voyager_71280", 4, 1],
  ] as const) {
    cardTest(id, "makes a primary attack in any direction at Range 1-2", () => {
      const abeam = (range) => turnedAway(ship(id).facingCube({ range }), 90).having({ auxiliaryPower: 1 });
      assert.deepEqual(fire(id, abeam(1)).diceRolled("attack"), [dice + 1]);
      const game = fire(id, abeam(2));
      assert.deepEqual([game.diceRolled("attack"), game.ship().auxiliaryPower], [[dice], 1 + tokens]);
      assert.ok(!canFire(id, abeam(3)));
    });
  }
});
