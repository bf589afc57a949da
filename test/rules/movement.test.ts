import assert from "node:assert/strict";
import { assertNear } from "../geometry/oracle.ts";
import { ship, table, wreck } from "../support/table.ts";
import { RIKER, afterMove, assertFields, faceUp, hasActionPrompt, logged } from "./support.ts";

const flyer = (maneuver, shipClass?) => ship(shipClass).at(100, 200).flying(maneuver);
const isOfferedAction = (game) => hasActionPrompt(game) && game.prompt.ship === "red-1";
const firstMove = (game) => game.events("shipMoved")[0];
/** A rival of higher skill moves later, so it is still there to be bumped. */
const parkedAt = (x, y) => ship("Valdore Class").at(x, y, 90).with(RIKER);

describe("auxiliary power", () => {
  for (const [maneuver, before, after] of [
    ["left-turn-3", 0, 1],
    ["straight-4", 0, 0],
    ["straight-4", 1, 1],
    ["straight-1", 0, 0],
    ["straight-1", 1, 0],
    ["straight-1", 2, 1],
  ]) {
    it(`goes from ${before} to ${after} on ${maneuver}, and bars actions while any is left`, () => {
      const game = afterMove(flyer(maneuver).having({ auxiliaryPower: before }));
      assert.equal(isOfferedAction(game), after === 0);
      assert.equal(game.skipUntil((prompt) => prompt.kind === "plan").ship().auxiliaryPower, after);
    });
  }

  it("does not stop a ship attacking or spending tokens", () => {
    const game = table({ red: [ship().facingCube().having({ auxiliaryPower: 2, battleStations: 1 })] });
    game.red.attack({ rolls: ["battleStations"] }).red.choose("spendBattleStations");
    assertFields(game.events("cubeDamaged")[0], { cause: "attack", points: 1 });
  });

  it("lets the rival replace a red maneuver with any other colour, straight 2 by default", () => {
    const game = afterMove(flyer("left-turn-3").having({ auxiliaryPower: 1 }), { blue: [ship()] });
    assertFields(game.prompt, { seat: 1, topic: "maneuver", ship: "red-1", default: "straight-2" });
    assert.equal(game.blue.options.length, 11);
    assert.throws(() => game.blue.answer("right-turn-3"), /not one of the options/);
    game.blue.choose("straight-1");
    assertFields(game.ship(), { x: 180, y: 200, auxiliaryPower: 0 });
  });

  it("follows the colour of a move that was cut short", () => {
    const red = afterMove(flyer("come-about-3", "Vor'cha Class"), { blue: [parkedAt(260, 200)] });
    assertFields(red.ship(), { heading: 0, auxiliaryPower: 1 });
    const green = afterMove(flyer("straight-1").having({ auxiliaryPower: 1 }), { blue: [parkedAt(180, 200)] });
    assert.equal(green.ship().auxiliaryPower, 0);
  });
});

describe("bumping", () => {
  it("passes over a ship with no penalty", () => {
    const game = afterMove(flyer("straight-4"), { blue: [parkedAt(200, 200)] });
    assertFields(firstMove(game), { to: { x: 300, y: 200, heading: 0 }, bumped: [] });
    assert.ok(isOfferedAction(game));
  });

  it("backs up until touching, costs the action and harms no one", () => {
    const game = afterMove(flyer("straight-4"), { blue: [parkedAt(310, 200)] });
    assertNear(game.ship().x, 270, 0.002);
    assert.deepEqual(firstMove(game).bumped, ["blue-1"]);
    assertFields(game.prompt, { topic: "action", ship: "blue-1" });
    assert.deepEqual([game.events("diceRolled"), game.events("shieldsLost")], [[], []]);
  });

  it("gives no action to a ship blocked from moving at all, but lets it fire", () => {
    const game = afterMove(ship().facingCube({ gap: 0 }).flying("straight-1"));
    assertNear(firstMove(game).to.x, firstMove(game).from.x, 0.001);
    assertFields(game.prompt, { topic: "attack", ship: "red-1" });
    assert.deepEqual(game.red.attack().diceRolled("attack"), [5]);
  });

  it("costs only that round's action", () => {
    const game = afterMove(flyer("straight-4"), { blue: [parkedAt(310, 200)] }).finishRound();
    assert.ok(isOfferedAction(game.red.plan("straight-1").blue.plan("straight-1")));
  });

  it("leaves a large base its action against hull 6, but not against hull 7", () => {
    const actsAfterBumping = (hull) => {
      const blue = [parkedAt(260, 200).having({ hull })];
      const game = afterMove(flyer("straight-2", "Borg Tactical Cube"), { blue });
      assertNear(firstMove(game).to.x, 200, 0.002);
      return isOfferedAction(game);
    };
    assert.deepEqual([6, 7].map(actsAfterBumping), [true, false]);
  });
});

describe("fleeing", () => {
  it("destroys a ship with any part of its base off the table", () => {
    const from = (x) => afterMove(ship().at(x, 200, 180).flying("straight-1"), { blue: [ship()] });
    assert.deepEqual(from(100).events("shipDestroyed"), []);
    const game = from(99.9);
    assertFields(game.events("shipDestroyed")[0], { round: 1, ship: "red-1", cause: "fled" });
    assert.equal(game.ship().status, "destroyed");
    assert.equal(isOfferedAction(game), false);
  });

  it("is judged after backing up", () => {
    const game = afterMove(ship().at(130, 200, 180).flying("straight-2"), { blue: [parkedAt(25, 200)] });
    assert.equal(game.ship().status, "active");
    assertNear(game.ship().x, 65, 0.002);
  });

  it("ignores a template that crosses the edge", () => {
    // The ship starts overhanging, so that the outer rim of its template lies 5 mm beyond the edge.
    const game = afterMove(ship("Romulan Science Vessel").at(300, 5, 0).flying("left-turn-2"));
    assertFields(game.ship(), { status: "active", x: 382.5, y: 87.5 });
  });
});

describe("obstacles", () => {
  const through = (builder, rolls, options = {}) =>
    afterMove(builder, { wrecks: [wreck("a", 200, 200)], rolls, ...options });

  for (const [face, shields] of Object.entries({ hit: 2, crit: 2, battleStations: 3, blank: 3 })) {
    it(`finish the move, take the action, and leave ${shields} of 3 shields on a ${face}`, () => {
      const game = through(flyer("straight-4"), [face], { blue: [ship()] });
      assertFields(game.ship(), { x: 300, shields, faceDownDamage: 0, criticals: [] });
      assertFields(game.prompt, { topic: "action", ship: "blue-1" });
      assert.deepEqual([game.diceRolled("obstacle"), game.diceRolled("defense")], [[1], []]);
      assert.equal(game.board.obstacles.length, 1);
    });
  }

  it("deal a Hit face down and a Critical face up, and can destroy a ship", () => {
    const bare = (fields = {}) => flyer("straight-4").having({ shields: 0, ...fields });
    assert.equal(through(bare(), ["hit"]).ship().faceDownDamage, 1);
    assert.deepEqual(faceUp(through(bare(), ["crit"], { deals: ["engineRoomFire"] })), ["engineRoomFire"]);
    assert.deepEqual(logged(through(bare({ faceDownDamage: 4 }), ["hit"]), "shipDestroyed", "cause"), ["obstacle"]);
  });

  it("roll once, however many are touched", () => {
    const game = through(flyer("straight-4"), [], { wrecks: [wreck("a", 200, 200), wreck("b", 300, 200)] });
    assert.deepEqual(game.diceRolled("obstacle"), [1]);
  });

  it("count only the template travelled after backing up", () => {
    const rollsWithWreckAt = (x) => {
      const options = { wrecks: [wreck("a", x, 200, 10)], blue: [parkedAt(290, 200)] };
      return through(flyer("straight-4"), [], options).diceRolled("obstacle");
    };
    assert.deepEqual([150, 276].map(rollsWithWreckAt), [[1], []]);
  });

  it("leave alone a Borg ship that spins off one", () => {
    const game = through(flyer("left-spin-1", "Borg Sphere"), [], { wrecks: [wreck("a", 125, 200, 20, 30)] });
    assertFields(game.ship(), { x: 100, y: 280, heading: 90 });
    assert.ok(isOfferedAction(game));
    assert.deepEqual(game.diceRolled("obstacle"), []);
  });
});
