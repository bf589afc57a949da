import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { activation, flier, isOffered, whereIs } from "./support.ts";

const ION = "ion_thrusters_3rd_wing_attack_ship";
const VARIANT = "combat_vessel_variant_71508";

describe("cards that replace the planned maneuver", () => {
  for (const [id, revealed, flown, color, refused, state, tokens] of [
    ["3113", "straight-4", "straight-6", "white", "straight-3", "ready", 0],
    ["3113", "straight-5", "straight-6", "white", "left-bank-3", "ready", 0],
    ["warp_drive_refit_71445", "straight-3", "straight-4", "green", "straight-2", "ready", 0],
    [ION, "straight-3", "straight-4", "green", "left-bank-1", "disabled", 0],
    [VARIANT, "straight-4", "straight-5", "white", "straight-3", "ready", 1],
  ]) {
    cardTest(id, `turns ${revealed} into ${flown}, in the same colour`, () => {
      assert.ok(!isOffered(activation(flier(refused).with(id)), id));
      const game = activation(flier(revealed).with(id)).red.choose(id);
      const { maneuver, color: shown } = game.events("maneuverReplaced")[0];
      assert.deepEqual(
        [maneuver, shown, game.card(id).state, game.ship().auxiliaryPower],
        [flown, color, state, tokens],
      );
      assert.equal(game.ship().x, 140 + 40 * flown.at(-1));
    });
  }

  it("a substituted maneuver was not revealed", () => {
    assert.equal(activation(flier("straight-3").with("3113", ION)).red.choose(ION).prompt.topic, "action");
    assert.equal(activation(flier("straight-4").with("3113", ION)).red.choose(ION).prompt.topic, "action");
  });

  cardTest("3031", "is discarded to fly another maneuver from the dial", (id) => {
    const game = activation(flier("straight-1").with(id)).red.choose(id).red.choose("straight-4");
    assert.deepEqual([game.ship().x, game.card(id).state], [300, "discarded"]);
  });

  cardTest("benjamin_maxwell_u_s_s_yaeger", "changes the maneuver, and leaves in the End Phase", (id) => {
    const game = activation(flier("straight-1").with(id)).red.choose(id).red.choose("straight-4");
    assert.deepEqual([game.ship().x, game.card(id).state], [300, "ready"]);
    game.finishRound();
    assert.deepEqual([game.card(id).state, game.ship().skill], ["discarded", 1]);
  });

  cardTest("maneuverability_71445", "flies a red Full About in place of a tight turn or a come about", (id) => {
    const interceptor = (maneuver) => flier(maneuver, "Bajoran Interceptor").with(id);
    for (const maneuver of ["left-turn-1", "come-about-2"]) {
      const game = activation(interceptor(maneuver)).red.choose(id).red.choose("left-full-about-1");
      assert.deepEqual([whereIs(game), game.ship().auxiliaryPower], [[100, 770, 180], 1]);
    }
    assert.ok(!isOffered(activation(interceptor("left-turn-2")), id));
    assert.ok(!isOffered(activation(interceptor("left-turn-1").having({ auxiliaryPower: 1 })), id));
  });

  cardTest("shockwave_71448", "spends a torpedo to fly a red full astern", (id) => {
    const raptor = () => flier("straight-3", "Raptor Class").at(200, 700).with(id);
    assert.ok(!isOffered(activation(raptor().withCard("3006", { state: "disabled" })), id));
    const game = activation(raptor().with("3006")).red.choose(id);
    assert.deepEqual(
      [game.ship().x, game.ship().auxiliaryPower, game.card(id).state, game.card("3006").state],
      [120, 1, "discarded", "disabled"],
    );
  });

  cardTest(VARIANT, "adds to the weapon and the hull while it works", (id) => {
    const suurok = () => ship("Suurok Class").facingCube({ range: 2 });
    const game = table({ red: [suurok().with(id)] }).red.attack();
    assert.deepEqual([game.diceRolled("attack"), game.ship().hull], [[3], 5]);
    const disabled = activation(flier("straight-1", "Suurok Class").withCard(id, { state: "disabled" }));
    assert.equal(disabled.ship().hull, 4);
    assert.equal(disabled.use(`reenable:${id}`).ship().hull, 5);
  });

  cardTest(VARIANT, "takes the ship with it if the extra hull was all that was left", (id) => {
    const wrecked = ship("Suurok Class").with(id).at(100, 600).flying("straight-1").having({ faceDownDamage: 4 });
    const game = activation([wrecked, ship().at(50, 50)], { blue: [flier("straight-1").with("3003")] });
    game.use(/O'Brien/).skipUntil((prompt) => prompt.kind === "plan" || game.card(id).state === "disabled");
    assert.deepEqual([game.ship().status, game.events("shipDestroyed")[0].cause], ["destroyed", "effect"]);
  });
});
