import assert from "node:assert/strict";
import { activation, flier, isOffered, placeAt } from "../../content/cards/movement/support.ts";
import { ship, table, wreck } from "../../support/table.ts";

const CONDUIT = "transwarp_conduit_71522";
const TORPEDOES = "3006";
/** Only the U.S.S. Voyager may carry it. */
const GENERATOR = "ablative_generator_71280";

const deploying = () =>
  table({ red: [ship()], blue: [ship()], phase: "setup" }).skipUntil(({ permission }) => permission === "Deployment");
const placer = (game) => (game.prompt.seat === 0 ? game.red : game.blue);

const returning = (wrecks = []) =>
  activation(flier("straight-1").with(CONDUIT), { wrecks })
    .use(CONDUIT)
    .skipUntil(({ kind }) => kind === "place");

const withSideboard = (builder, card) => activation(builder, { fleets: { red: { sideboard: [card] } } });

function stolen(thief, card) {
  const blue = [ship().with(card).at(100, 600).flying("straight-1").having({ shields: 0 })];
  const game = activation(thief.with("2002", "3019"), { blue }).use("3019:blue-1");
  return game.ship().cards.at(-1);
}

/** A Galaxy Class ship with every weapon slot full. */
const fullyArmed = () => flier("straight-1").with(TORPEDOES, TORPEDOES, TORPEDOES);

describe("entering play", () => {
  it("1. needs a permission, which names the piece and the place", () => {
    const game = deploying();
    assert.deepEqual(
      game.prompt.pieces.map(({ areaName }) => areaName),
      ["the starting area"],
    );
    assert.throws(
      () => placer(game).answer({ ...game.prompt.default, piece: "minefield" }),
      /Deployment does not let you place/,
    );
    const moving = activation(flier("straight-1"));
    assert.throws(() => moving.red.answer({ piece: "red-1", x: 50, y: 50, heading: 0 }), /not an answer/);
  });

  it("2. binds deployment to the starting area, and not a return", () => {
    const game = deploying();
    assert.throws(() => placeAt(placer(game), 200, 100), /starting area/);
    assert.equal(placeAt(returning([wreck("rock", 200, 100)]).red, 200, 100).ship().x, 200);
  });

  it("2. binds a sideboard card to the slots, and not a stolen one", () => {
    assert.ok(withSideboard(flier("straight-1"), "3007").red.options.includes("4003:3007"));
    assert.ok(!withSideboard(fullyArmed(), "3007").red.options.includes("4003:3007"));
    const { id, state } = stolen(fullyArmed(), "3007");
    assert.deepEqual([id, state], ["3007", "ready"]);
  });

  it("3. holds a card to its own printed limit under every permission", () => {
    const voyager = () => flier("straight-1", "u_s_s_voyager_71280");
    const intrepid = () => flier("straight-1", "Intrepid Class");
    assert.deepEqual(
      [voyager, intrepid].map((each) => isOffered(withSideboard(each(), GENERATOR), "4003")),
      [true, false],
    );
    assert.deepEqual(
      [voyager, intrepid].map((each) => stolen(each(), GENERATOR).state),
      ["ready", "discarded"],
    );
  });

  it("4. is refused with the permission and the limit that failed", () => {
    const game = deploying();
    assert.throws(
      () => placeAt(placer(game), 200, 100),
      /Deployment does not allow .* wholly inside the starting area/,
    );
    assert.throws(
      () => placeAt(returning().red, 400, 450),
      /Transwarp Conduit does not allow Red 1 .* Range 3 from the Borg Cube/,
    );
  });
});
