import assert from "node:assert/strict";
import { CUBE_WEST_FACE, ship, table, wreck } from "../support/table.ts";
import { TORPEDOES, WORF, afterMove, assertFields, faceUp, hasActionPrompt, logged, roll } from "./support.ts";

const klingon = () => ship("Vor'cha Class");
const cloaked = () => klingon().having({ cloak: "green", shields: 0, disabledShields: 2 });
const untilShields = (game) => game.skipUntil((prompt) => prompt.kind === "shields");
const locksOffered = (game) => game.red.options.filter((id) => id.startsWith("targetLock"));

describe("the action step", () => {
  it("offers the ship's own bar, or nothing", () => {
    assert.deepEqual(afterMove(ship()).red.options.toSorted(), ["battleStations", "evade", "pass", "scan"]);
    assert.deepEqual(afterMove(klingon()).red.options.toSorted(), ["cloak", "evade", "pass"]);
    assert.throws(() => afterMove(ship()).red.answer("cloak"), /not one of the options/);
  });

  for (const token of ["evade", "scan", "battleStations"]) {
    it(`gives one ${token} token, as the only action, until the End Phase`, () => {
      const game = afterMove(ship().facingCube({ range: 3 })).red.choose(token);
      assertFields(game.ship(), { evade: 0, scan: 0, battleStations: 0, [token]: 1 });
      assert.equal(game.prompt.topic, "attack");
      assert.equal(game.finishRound().ship()[token], 0);
      assert.ok(game.red.plan("straight-1").red.options.includes(token));
    });
  }

  it("re-enables one disabled card", () => {
    const edit = ({ board }) => board.ships[0].cards.slice(1).forEach((card) => (card.state = "disabled"));
    const game = afterMove(ship().with(WORF, TORPEDOES), { edit }).red.choose(/^Re-enable Photon/);
    assert.equal(hasActionPrompt(game), false);
    assert.deepEqual(
      game
        .finishRound()
        .ship()
        .cards.map(({ state }) => state),
      ["ready", "disabled", "ready"],
    );
  });
});

describe("target lock", () => {
  it("reaches Range 3 in any direction, measured to the Cube's edge", () => {
    const endingAt = (gap) => afterMove(ship().at(CUBE_WEST_FACE - gap + 100, 457.2, 180));
    assert.deepEqual([299.99, 300.01].map(endingAt).map(locksOffered), [["targetLock:cube"], []]);
  });

  it("takes a rival's ship but not a friend, and replaces the old lock", () => {
    const red = [ship().having({ lock: "cube" }), ship()];
    const game = table({ red, blue: [ship()], phase: "activation" })
      .blue.pass()
      .red.choose("red-1");
    assert.deepEqual(locksOffered(game), ["targetLock:blue-1"]);
    assert.equal(game.red.choose("targetLock:blue-1").ship().lock, "blue-1");
  });

  it("lasts from round to round at any distance, and many ships may hold one on the Cube", () => {
    const blue = [ship().facingCube({ range: 3 })];
    const game = afterMove(ship().having({ lock: "cube" }), { blue })
      .red.pass()
      .blue.choose("targetLock:cube");
    assert.deepEqual(
      game.finishRound().board.ships.map(({ lock }) => lock),
      ["cube", "cube"],
    );
  });

  it("takes a ship in the round that it cloaks but not afterwards, though an old lock stays", () => {
    const game = table({ red: [ship("Kazon Raider"), ship("Kazon Raider")], blue: [klingon()], phase: "activation" });
    game.blue.choose("cloak").red.choose("red-1").red.choose("targetLock:blue-1");
    untilShields(game).blue.answer({ "blue-1": "stayCloaked" });
    game.skipUntil((prompt) => prompt.topic === "action" && prompt.ship === "red-2");
    assert.deepEqual(locksOffered(game), []);
    assert.equal(game.ship().lock, "blue-1");
  });
});

describe("cloak", () => {
  it("needs an active shield, and disables them all", () => {
    assert.ok(!afterMove(klingon().having({ shields: 0, disabledShields: 2 })).red.options.includes("cloak"));
    assertFields(afterMove(klingon()).red.choose("cloak").ship(), { cloak: "green", shields: 0, disabledShields: 2 });
  });

  it("turns red on firing, yet gives 4 dice against the volley, whose damage goes to the hull", () => {
    const game = afterMove(klingon().facingCube({ range: 3 })).red.choose("cloak");
    game.red.attack({ rolls: [...roll(5), "hit"] });
    assert.deepEqual(game.diceRolled("defense"), [5]);
    assertFields(game.ship(), { faceDownDamage: 1, disabledShields: 2 });
    assert.deepEqual(game.red.prompt.ships[0].orders, ["raise", "leaveDown"]);
    assert.throws(() => game.red.answer({ "red-1": "stayCloaked" }), /cannot choose/);
  });

  it("can be used again every round after firing and raising shields", () => {
    const game = afterMove(klingon().facingCube({ range: 3 }));
    game.red.choose("cloak").red.attack().red.answer({ "red-1": "raise" });
    assertFields(game.ship(), { cloak: "none", shields: 2, disabledShields: 0 });
    assert.equal(game.red.plan("straight-1").red.choose("cloak").ship().cloak, "green");
  });

  for (const [order, fields, canCloak] of [
    ["stayCloaked", { cloak: "green", shields: 0, disabledShields: 2 }, false],
    ["raise", { cloak: "none", shields: 2, disabledShields: 0 }, true],
    ["leaveDown", { cloak: "none", shields: 0, disabledShields: 2 }, false],
  ] as const) {
    it(`obeys "${order}" in the End Phase when it has not fired`, () => {
      const game = afterMove(klingon()).red.choose("cloak").red.answer({ "red-1": order });
      assertFields(game.ship(), fields);
      assert.equal(game.red.plan("straight-1").red.options.includes("cloak"), canCloak);
    });
  }
});

describe("the End Phase", () => {
  it("keeps destroyed shields down, keeps power and locks, and takes one time token from each card", () => {
    const fields = { shields: 0, disabledShields: 1, auxiliaryPower: 2, lock: "cube", evade: 2, scan: 1 };
    const edit = ({ board }) => (board.ships[0].cards[1].timeTokens = 3);
    const game = table({ red: [ship().with(TORPEDOES).having(fields)], phase: "end", edit }).finishRound();
    assertFields(game.ship(), { ...fields, shields: 1, disabledShields: 0, evade: 0, scan: 0 });
    assert.deepEqual(
      game.ship().cards.map(({ timeTokens }) => timeTokens),
      [0, 2],
    );
  });
});

describe("sensor echo", () => {
  /** The ship ends its maneuver at (300, 200), facing east. */
  const echoing = (options = {}, y = 200) => afterMove(cloaked().at(180, y), options).red.choose("sensorEcho");
  const left = (speed, slide = 0) => ({ side: "left", speed, slide });

  it("moves a cloaked ship sideways, and is no maneuver", () => {
    const game = echoing().red.answer({ side: "right", speed: 2, slide: -20 });
    assertFields(game.ship(), { x: 280, y: 80, heading: 0 });
    assert.deepEqual(logged(game, "shipMoved", "maneuver"), ["straight-2", null]);
    assert.equal(hasActionPrompt(game), false);
  });

  it("refuses another template, too long a slide, and a landing on a wreck, a ship or the edge", () => {
    const game = echoing({
      wrecks: [wreck("the wreck", 330, 280, 10, 10)],
      blue: [ship("Valdore Class").at(250, 330)],
    });
    assert.throws(() => game.red.answer(left(3)), /straight 3/);
    assert.throws(() => game.red.answer(left(1, -20.1)), /at most 20/);
    assert.throws(() => game.red.answer(left(1, 10)), /overlap the wreck/);
    assert.throws(() => game.red.answer(left(2, -15)), /overlap Blue 1/);
    assert.throws(() => echoing({}, 99).red.answer({ side: "right", speed: 1, slide: 0 }), /cannot echo right/);
  });

  it("cannot land on the Cube", () => {
    const game = afterMove(cloaked().at(525, 330)).red.choose("sensorEcho");
    assert.deepEqual(
      game.red.prompt.lanes.map(({ side }) => side),
      ["right", "right"],
    );
  });

  it("crosses a wreck with no penalty", () => {
    const game = echoing({ wrecks: [wreck("a", 300, 260, 60, 20)] }).red.answer(left(2));
    assertFields(game.ship(), { x: 300, y: 320 });
    assert.deepEqual(game.diceRolled("obstacle"), []);
  });

  it("can be taken back for another action, and is not offered with nowhere to go", () => {
    assert.ok(echoing().red.answer(null).red.options.includes("evade"));
    const wrecks = [wreck("a", 300, 300), wreck("b", 300, 100)];
    assert.deepEqual(afterMove(cloaked().at(180, 200), { wrecks }).red.options.toSorted(), ["evade", "pass"]);
  });
});

describe("regenerate", () => {
  const damaged = () =>
    ship("Borg Sphere").facingCube({ range: 3 }).having({ faceDownDamage: 2 }).suffering("engineRoomFire");

  it("removes the chosen card, face up or face down", () => {
    const afterRemoving = (card) => {
      const game = afterMove(damaged()).red.choose(`regenerate:${card}`);
      return [faceUp(game), game.ship().faceDownDamage];
    };
    assert.deepEqual(["engineRoomFire", "faceDown"].map(afterRemoving), [
      [[], 2],
      [["engineRoomFire"], 1],
    ]);
    assert.ok(!afterMove(ship("Borg Sphere")).red.options.some((id) => id.startsWith("regenerate")));
  });

  it("forfeits that round's attack only", () => {
    const game = afterMove(damaged()).red.choose("regenerate:faceDown");
    assert.equal(game.prompt.kind, "plan");
    game.red.plan("straight-1").finishRound();
    assert.deepEqual(logged(game, "attackDeclared", "round"), [2]);
  });
});
