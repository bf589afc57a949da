import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { maneuverById } from "../../../../shared/geometry/maneuver.ts";
import { arriving } from "./support.ts";

const TRACTOR = "borg_tractor_beam_71283";
const CUTTER = "cutting_beam_71283";

function holdRival(rival) {
  const red = [arriving(ship().with(TRACTOR, CUTTER, "2001"), 350)];
  return table({ red, blue: [arriving(rival, 350, 50)], phase: "activation" }).use(`${TRACTOR}:blue-1`);
}

describe("the Borg tractor beam", () => {
  cardTest([TRACTOR, CUTTER], "allows a 10-dice attack only on a Cube that this ship holds", () => {
    const red = [arriving(ship().with(TRACTOR), 50), arriving(ship().with(CUTTER), 50, 50)];
    const apart = table({ red, phase: "activation" }).use(`${TRACTOR}:cube`);
    apart.skipUntil(({ topic, ship }) => topic === "attack" && ship === "red-2");
    assert.deepEqual(apart.red.options, ["primary:cube", "pass"]);
    const game = table({ red: [arriving(ship().with(TRACTOR, CUTTER), 50)], phase: "activation" });
    game.use(`${TRACTOR}:cube`).red.choose(`${CUTTER}:cube`);
    assert.deepEqual([game.diceRolled("attack"), game.card(CUTTER).state], [[10], "disabled"]);
  });

  cardTest(TRACTOR, "keeps two of a rival's shields down, and its speed at 2, until it gets clear", () => {
    const game = holdRival(ship()).finishRound();
    const topSpeed = () =>
      Math.max(...game.blue.prompt.ships[0].dial.map(({ maneuver }) => maneuverById(maneuver).speed));
    assert.deepEqual([game.ship("blue-1").shields, topSpeed()], [1, 2]);
    game.red.plan("astern-1").blue.plan("straight-2").finishRound();
    assert.deepEqual([game.ship("blue-1").shields, topSpeed(), game.ship().effects], [3, 5, []]);
  });

  cardTest(TRACTOR, "ends a cloak, raises all but two shields, and prevents a new cloak", () => {
    const game = holdRival(ship("D'deridex Class").having({ cloak: "green", shields: 0, disabledShields: 3 }));
    const { cloak, shields, disabledShields } = game.ship("blue-1");
    assert.deepEqual([cloak, shields, disabledShields], ["none", 1, 2]);
    game.finishRound().red.plan("straight-1").blue.plan("straight-1");
    assert.deepEqual([game.blue.options.includes("evade"), game.blue.options.includes("cloak")], [true, false]);
  });
});
