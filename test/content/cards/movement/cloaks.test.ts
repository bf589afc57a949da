import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { activation, flier, isOffered, whereIs } from "./support.ts";

const LEFT = { side: "left", speed: 1, slide: 0 };
const CLOAKED = { cloak: "green", shields: 0, disabledShields: 2 };
const DEVICES = ["3068", "3099", "masking_circuitry_71282"];
const speedsIn = (game) => [...new Set(game.prompt.lanes.map(({ speed }) => speed))];

describe("cloaks and echoes", () => {
  cardTest("rav_laerst_op5prize", "echoes uncloaked, with the shortest template even if Synon is aboard", (id) => {
    const game = activation(flier("straight-1", id).with("3066")).use(id);
    assert.deepEqual(speedsIn(game), [1]);
    assert.deepEqual(whereIs(game.red.answer(LEFT)), [180, 780, 0]);
  });

  cardTest("hikaru_sulu_71523", "echoes uncloaked after a green maneuver", (id) => {
    assert.ok(!isOffered(activation(flier("straight-4").with(id)), id));
    assert.ok(!isOffered(activation(flier("straight-1").with(id).having(CLOAKED)), id));
    const game = activation(flier("straight-1").with(id)).use(id);
    assert.deepEqual(speedsIn(game), [1]);
    assert.deepEqual(whereIs(game.red.answer(LEFT)), [180, 780, 0]);
  });

  cardTest("i_r_w_vorta_vor_i_r_w_vorta_vor", "echoes for free after a green maneuver, but not twice", (id) => {
    assert.ok(!isOffered(activation(flier("straight-4", id).having(CLOAKED)), id));
    assert.ok(!isOffered(activation(flier("straight-1", id)), id));
    const game = activation(flier("straight-1", id).having(CLOAKED)).red.choose(`${id}:sensorEcho`).red.answer(LEFT);
    assert.deepEqual(
      [whereIs(game), game.prompt.topic, isOffered(game, "sensorEcho")],
      [[180, 780, 0], "action", false],
    );
  });

  cardTest("3066", "adds the straight 3 template", (id) => {
    const game = activation(flier("straight-1", "D'deridex Class").with(id).having(CLOAKED)).use("sensorEcho");
    assert.deepEqual(speedsIn(game), [1, 2, 3]);
    assert.equal(game.red.answer({ ...LEFT, speed: 3 }).ship().y, 860);
  });

  cardTest(DEVICES, "is disabled to cloak a ship that has a shield", (id) => {
    assert.ok(!isOffered(activation(flier("straight-1").with(id).having({ shields: 0 })), id));
    const game = activation(flier("straight-1").with(id)).use(id);
    const { cloak, shields, auxiliaryPower } = game.ship();
    assert.deepEqual(
      [cloak, shields, auxiliaryPower, game.card(id).state],
      ["green", 0, Number(id === DEVICES[2]), "disabled"],
    );
  });

  cardTest(DEVICES, "lets a cloaked ship echo while disabled, but not once discarded", (id) => {
    const carrying = (state, fields = CLOAKED) =>
      activation(flier("straight-1").withCard(id, { state }).having(fields));
    assert.ok(!isOffered(carrying("discarded"), id));
    assert.ok(!isOffered(carrying("disabled", {}), id));
    assert.equal(
      carrying("disabled")
        .red.choose(`${id}.2`)
        .red.answer({ ...LEFT, speed: 2 })
        .ship().y,
      820,
    );
  });
});
