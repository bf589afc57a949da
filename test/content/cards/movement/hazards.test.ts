import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { hasActionPrompt, logged, roll, underFire } from "../../../rules/support.ts";
import { ship, wreck } from "../../../support/table.ts";
import { activation, flier, throughMines } from "./support.ts";

const ROCK = { wrecks: [wreck("rock", 150, 700)], rolls: ["hit"] };
const bumping = (builder) => activation(builder.facingCube({ gap: 20 }).flying("straight-1"));

describe("cards that ward off hazards", () => {
  cardTest(["ilia_71523", "interceptor_5_71445"], "keeps its action after bumping the Cube", (id) => {
    assert.ok(hasActionPrompt(bumping(id === "ilia_71523" ? ship().with(id) : ship(id))));
  });

  it("Ilia is no help on a wreck", () => {
    assert.ok(!hasActionPrompt(activation(flier("straight-2").with("ilia_71523"), ROCK)));
  });

  cardTest("interceptor_5_71445", "crosses a wreck unharmed, even with a Jostled Navigator", (id) => {
    const game = activation(flier("straight-2", id).suffering("jostledNavigator"), ROCK);
    assert.deepEqual(
      [logged(game, "hazardMet", "outcome"), game.events("damageTaken"), hasActionPrompt(game)],
      [["nullified"], [], true],
    );
  });

  cardTest("interceptor_5_71445", "defends against mines", (id) => {
    const game = throughMines(ship(id), [...roll(4, "hit", "hit"), "evade"]);
    assert.deepEqual([game.diceRolled("defense"), game.ship().faceDownDamage], [[3], 1]);
  });

  cardTest("gul_damar_3rd_wing_attack_ship", "takes 2 dice off a minefield, and none off a wreck", (id) => {
    const fleet = throughMines(ship().with(id)).skipUntil((prompt) => prompt.ship === "red-1");
    assert.deepEqual(fleet.diceRolled("obstacle"), [2]);
    assert.deepEqual(activation(flier("straight-2").with(id), ROCK).diceRolled("obstacle"), [1]);
  });

  cardTest("navigational_deflector_71276", "is discarded to cancel a Hit from an attack", (id) => {
    const game = underFire(ship().with(id), ["hit", "hit"]).use(id);
    assert.deepEqual([game.ship().shields, game.card(id).state, game.diceRolled("defense")], [2, "discarded", [1]]);
  });

  cardTest("navigational_deflector_71276", "is only disabled against mines, and defends against the rest", (id) => {
    const game = throughMines(ship().with(id), roll(4, "hit", "hit", "hit")).red.choose(id, { rolls: ["evade"] });
    assert.deepEqual([game.ship().shields, game.card(id).state], [2, "disabled"]);
  });

  cardTest("navigational_deflector_71276", "defends against a wreck's Critical", (id) => {
    const game = activation(flier("straight-2").with(id), { ...ROCK, rolls: ["crit", "evade"] }).red.choose(id);
    assert.deepEqual([logged(game, "shieldsLost", "count"), game.card(id).state], [[], "disabled"]);
  });

  cardTest("mutli_adaptive_shields_71509", "adds a die, against mines too, while a shield is active", (id) => {
    const dice = (shields) => [
      underFire(ship().with(id).having({ shields }), ["hit"]).diceRolled("defense"),
      throughMines(ship().with(id).having({ shields }), ["hit"]).diceRolled("defense"),
    ];
    assert.deepEqual(dice(1), [[2], [2]]);
    assert.deepEqual(dice(0), [[1], []]);
  });
});
