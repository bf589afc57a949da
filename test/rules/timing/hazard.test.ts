import assert from "node:assert/strict";
import { wolf359 } from "../../../server/content/wolf-359/scenario.ts";
import { CARD_RULES } from "../../../server/content/cards/index.ts";
import { attackWing } from "../../../server/rules/ruleset.ts";
import { meetHazard } from "../../../server/rules/timing/hazard.ts";
import { activation, flier, layer, minefield, throughMines } from "../../content/cards/movement/support.ts";
import { ship, wreck } from "../../support/table.ts";
import { faceUp, hasActionPrompt, logged, underFire } from "../support.ts";

const outcomes = (game) => logged(game, "hazardMet", "outcome");
const onRock = (builder) => activation(builder, { wrecks: [wreck("rock", 150, 700)], rolls: ["hit"] });
const critical = (card) => underFire(ship().having({ shields: 0 }), ["crit"], { deals: [card] });

/** The ship meets a made-up obstacle after its move, which would take all its shields. */
function meeting(builder, hazard) {
  const resolve = ({ game, ship: met }) =>
    meetHazard(game, met, {
      id: "trap",
      name: "Trap",
      kind: "obstacle",
      stopsShip: true,
      effect: () => void (met.shields = 0),
      ...hazard,
    });
  const trap = {
    id: "trap",
    kind: "rule",
    abilities: [{ id: "trap", label: "Trap", window: "afterMove", frequency: "compulsory", resolve }],
  };
  return activation(builder, { rules: attackWing({ ...wolf359, sources: [...wolf359.sources, trap] }, CARD_RULES) });
}

describe("the five questions of a hazard", () => {
  it("1. does nothing without its trigger, and no card is asked to nullify it", () => {
    const untriggered = { isTriggered: () => false };
    const game = meeting(flier("straight-1"), untriggered);
    assert.deepEqual([outcomes(game), game.ship().shields, hasActionPrompt(game)], [["untriggered"], 3, true]);
    assert.deepEqual(outcomes(meeting(flier("straight-1", "interceptor_5_71445"), untriggered)), ["untriggered"]);
    assert.equal(meeting(flier("straight-1"), { isTriggered: () => true }).ship().shields, 0);
  });

  it("2. does nothing if a card nullifies it, before its conditions are looked at", () => {
    const game = onRock(flier("straight-2", "interceptor_5_71445"));
    assert.deepEqual([outcomes(game), game.events("diceRolled"), hasActionPrompt(game)], [["nullified"], [], true]);
    assert.deepEqual(outcomes(meeting(flier("straight-1", "interceptor_5_71445"), { isOvercome: () => true })), [
      "nullified",
    ]);
  });

  it("3. is overcome by a ship that meets its conditions", () => {
    const game = activation(layer(), { blue: [flier("straight-4")], wrecks: [minefield(200, 700)] });
    assert.deepEqual([outcomes(game), game.events("diceRolled")], [["overcome"], []]);
  });

  it("3. otherwise has its effects, which say whether the ship is stopped", () => {
    const [stopped, mined] = [onRock(flier("straight-2")), throughMines(ship(), ["hit"])];
    assert.deepEqual([stopped.ship().shields, hasActionPrompt(stopped)], [2, false]);
    assert.deepEqual([mined.ship().shields, hasActionPrompt(mined)], [2, true]);
  });

  it("4. stays on the ship if it lasts, until it is cured", () => {
    const game = critical("structuralDamage");
    assert.deepEqual([outcomes(game), faceUp(game)], [["lasts"], ["structuralDamage"]]);
    game.red.plan("straight-1").use("repair:structuralDamage", { rolls: ["hit"] });
    assert.deepEqual(faceUp(game), []);
  });

  it("5. is otherwise discarded, as a damage card turns face down", () => {
    const game = critical("powerDisruption");
    assert.deepEqual(
      [outcomes(game), faceUp(game), game.ship().faceDownDamage, game.ship().auxiliaryPower],
      [["discarded"], [], 1, 1],
    );
  });

  it("5. or stays to be met again, as a wreck does", () => {
    const game = onRock([flier("straight-2"), flier("straight-2").with("2002").at(150, 640, 90)]);
    assert.deepEqual(
      [outcomes(game), logged(game, "hazardMet", "ship")],
      [
        ["stays", "stays"],
        ["red-1", "red-2"],
      ],
    );
  });

  it("is still met when it has nothing to affect", () => {
    assert.deepEqual(outcomes(critical("munitionsFailure")), ["discarded"]);
  });
});
