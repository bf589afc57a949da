import assert from "node:assert/strict";
import { ship, table } from "../support/table.ts";
import { PICARD, RIKER, dialIn, logged } from "./support.ts";

const atCube = (shipClass, offset) => ship(shipClass).facingCube({ range: 3, offset });

/** Who deploys, moves and fires in what order, when everyone has the Cube in range by the first Combat Phase. */
function orderOfPlay(fleets, { totals, lots = [] }) {
  const edit = ({ board }) => board.sides.forEach((side, seat) => (side.fleetTotal = totals[seat]));
  const game = table({ ...fleets, phase: "setup", lots, edit });
  game.skipUntil((prompt) => prompt.kind === "plan");
  const initiatives = game.board.sides.map(({ initiative }) => initiative);
  const later = table({
    ...fleets,
    phase: "planning",
    edit(state) {
      edit(state);
      state.board.sides.forEach((side, seat) => (side.initiative = initiatives[seat]));
    },
  }).finishRound();
  return {
    deployed: logged(game, "shipDeployed", "ship"),
    moved: logged(later, "maneuverRevealed", "ship"),
    fired: logged(later, "attackDeclared", "ship"),
  };
}

const always = (...order) => ({ deployed: order, moved: order, fired: order });

describe("the order of play", () => {
  it("runs Planning, Activation, Combat and End, round after round", () => {
    const game = table({ red: [ship()], phase: "planning" }).finishRound();
    assert.deepEqual(
      game.events("phaseStarted").map(({ round, phase }) => `${round} ${phase}`),
      ["1 planning", "1 activation", "1 combat", "1 end", "2 planning"],
    );
  });

  it("deploys and moves in rising skill, and fires in falling skill", () => {
    const red = [atCube("Galaxy Class", 0).with(PICARD), atCube("Galaxy Class", 50).with("2003")];
    const blue = [atCube("Galaxy Class", -50).with(RIKER)];
    const rising = ["red-2", "blue-1", "red-1"];
    assert.deepEqual(orderOfPlay({ red, blue }, { totals: [100, 120] }), {
      deployed: rising,
      moved: rising,
      fired: rising.toReversed(),
    });
  });

  it("puts the lower fleet total first at equal skill, in every phase and whatever its faction", () => {
    const fleets = { red: [atCube("Galaxy Class", 0)], blue: [atCube("Valdore Class", 50)] };
    assert.deepEqual(orderOfPlay(fleets, { totals: [120, 119] }), always("blue-1", "red-1"));
  });

  it("goes ship by ship in faction order when totals are equal", () => {
    const fleets = {
      red: [atCube("Cardassian Galor Class", -50), atCube("Vor'cha Class", 0)],
      blue: [atCube("Valdore Class", 50), atCube("Galaxy Class", 100)],
      green: [atCube("Kazon Raider", -100), atCube("Borg Sphere", 150)],
    };
    assert.deepEqual(
      orderOfPlay(fleets, { totals: [120, 120, 120] }),
      always("blue-2", "red-2", "blue-1", "red-1", "green-2", "green-1"),
    );
  });

  it("settles a full tie by lot, once for the whole game", () => {
    const fleets = { red: [atCube("Galaxy Class", 0)], blue: [atCube("Galaxy Class", 50)] };
    assert.deepEqual(orderOfPlay(fleets, { totals: [120, 120], lots: [0] }), always("red-1", "blue-1"));
    assert.deepEqual(orderOfPlay(fleets, { totals: [120, 120], lots: [1] }), always("blue-1", "red-1"));
    const game = table({ ...fleets, phase: "setup", lots: [1] });
    game.finishRound().finishRound().finishRound();
    assert.equal(game.events("lotDrawn").filter(({ reason }) => reason === "initiative").length, 1);
    assert.deepEqual(logged(game, "maneuverRevealed", "ship"), ["blue-1", "red-1", "blue-1", "red-1"]);
  });

  it("lets a player order their own tied ships, anew in each phase", () => {
    const game = table({ red: [atCube("Galaxy Class", 0), atCube("Galaxy Class", 50)], phase: "activation" });
    assert.deepEqual(game.red.options, ["red-1", "red-2"]);
    game.red.choose("red-2").red.pass().red.pass().red.choose("red-1").finishRound();
    assert.deepEqual(logged(game, "maneuverRevealed", "ship"), ["red-2", "red-1"]);
    assert.deepEqual(logged(game, "attackDeclared", "ship"), ["red-1", "red-2"]);
  });

  for (const state of ["disabled", "discarded"]) {
    it(`gives skill 1 to a ship whose captain is ${state}`, () => {
      const edit = ({ board }) => (board.ships[1].cards.find(({ id }) => id === PICARD).state = state);
      const game = table({ red: [ship().with(PICARD), ship().with(PICARD)], phase: "planning", edit });
      assert.deepEqual([game.ship("red-1").skill, game.ship("red-2").skill], [9, 1]);
    });
  }

  it("counts a change of skill from the next phase", () => {
    const edit = ({ board }) => (board.ships[0].cards.find(({ id }) => id === PICARD).state = "disabled");
    const game = table({ red: [ship().with(PICARD)], blue: [ship().with(RIKER)], phase: "activation", edit });
    game.red.choose(/^Re-enable/);
    assert.deepEqual([game.board.phase, game.ship().skill], ["activation", 1]);
    assert.equal(game.finishRound().ship().skill, 9);
  });
});

describe("planning", () => {
  const planning = () => table({ red: [ship(), ship()], blue: [ship()], green: [ship()], phase: "planning" });

  it("shows nothing until every seat has chosen, and lets a seat change its mind", () => {
    const game = planning();
    const before = structuredClone([game.board, game.events()]);
    game.red.plan("straight-1", "straight-1").blue.plan("straight-4").red.plan("straight-5", "straight-3");
    assert.deepEqual([game.board, game.events()], before);
    game.green.plan("straight-1").finishRound();
    assert.deepEqual(logged(game, "maneuverRevealed", "maneuver"), [
      "straight-4",
      "straight-1",
      "straight-5",
      "straight-3",
    ]);
  });

  it("reveals each dial only when its ship activates, and takes no revision by then", () => {
    const game = planning();
    const { id } = game.blue.prompt;
    game.red.plan("straight-4", "straight-3").blue.plan("straight-5").green.plan("straight-4");
    assert.equal(game.ship("blue-1").maneuver, "straight-5");
    assert.doesNotMatch(JSON.stringify([game.board, game.events(), game.session.prompts]), /straight-[34]/);
    assert.throws(() => game.session.answer(1, id, { "blue-1": "straight-1" }), /no longer open/);
  });

  it("refuses a maneuver that is not on the dial, a missing ship and a rival's ship", () => {
    const game = planning();
    assert.throws(() => game.red.plan("straight-1", "come-about-3"), /red-2 cannot choose "come-about-3"/);
    assert.throws(() => game.red.answer({ "red-1": "straight-1" }), /Nothing was chosen for red-2/);
    assert.throws(() => game.blue.answer({ "blue-1": "straight-1", "red-1": "straight-1" }), /not asked about/);
    assert.equal(game.session.unanswered.length, 3);
  });

  it("refuses a red maneuver to a ship with auxiliary power", () => {
    assert.equal(dialIn(planning())["left-turn-3"], "red");
    const game = table({ red: [ship().having({ auxiliaryPower: 1 })], phase: "planning" });
    assert.deepEqual(new Set(Object.values(dialIn(game))), new Set(["green", "white"]));
    assert.throws(() => game.red.plan("left-turn-3"), /cannot choose/);
  });
});
