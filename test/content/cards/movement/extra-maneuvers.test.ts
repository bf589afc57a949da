import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, wreck } from "../../../support/table.ts";
import { activation, flier, isOffered, whereIs } from "./support.ts";

describe("cards that grant maneuvers", () => {
  cardTest("3049", "is discarded for any maneuver on the dial", (id) => {
    const game = activation(flier("straight-1").with(id)).use(id);
    assert.ok(!game.red.options.includes("left-turn-1"));
    game.red.choose("straight-4");
    assert.deepEqual([game.ship().x, game.card(id).state], [380, "discarded"]);
  });

  cardTest("2020", "flies a short straight, and takes a token that the green maneuver does not clear", (id) => {
    const game = activation(flier("straight-1").with(id)).use(id);
    assert.deepEqual(game.red.options, ["straight-1", "straight-2"]);
    game.red.choose("straight-2");
    assert.deepEqual([game.ship().x, game.ship().auxiliaryPower], [300, 1]);
  });

  cardTest("3001", "follows one green maneuver with another, for a token", (id) => {
    assert.ok(!isOffered(activation(flier("straight-4").with("2002", id)), id));
    const game = activation(flier("straight-1").with("2002", id)).use(id);
    assert.ok(!game.red.options.includes("straight-4"));
    game.red.choose("straight-3");
    assert.deepEqual([game.ship().x, game.ship().auxiliaryPower], [340, 1]);
  });

  cardTest("3026", "turns the ship about on the spot after a straight 1", (id) => {
    assert.ok(!isOffered(activation(flier("straight-2").with(id)), id));
    const game = activation(flier("straight-1").with(id)).use(id);
    assert.deepEqual(
      [whereIs(game), game.ship().auxiliaryPower, game.card(id).state],
      [[180, 700, 180], 1, "discarded"],
    );
  });

  cardTest("3089", "flies a speed 2 maneuver and gives up the attack", (id) => {
    const game = activation(ship().with(id).facingCube({ range: 4 }).flying("straight-1")).use(id);
    assert.deepEqual(game.red.options, ["straight-2", "left-bank-2", "right-bank-2"]);
    game.red.choose("straight-2");
    assert.deepEqual(
      [game.events("shipMoved").length, game.events("attackDeclared"), game.card(id).state],
      [2, [], "disabled"],
    );
  });

  cardTest("gorn_pilot_oparenaprize", "follows a straight with a straight 1", (id) => {
    assert.ok(!isOffered(activation(flier("left-bank-1").with(id)), id));
    const game = activation(flier("straight-4").with(id)).use(id);
    assert.deepEqual([game.ship().x, game.card(id).state], [380, "disabled"]);
  });

  cardTest("3102", "gives a Scan token and a green maneuver, and leaves the Scan action open", (id) => {
    const game = activation(flier("straight-1").with(id)).red.choose(id).red.choose("straight-1");
    assert.deepEqual([game.ship().x, game.ship().scan, game.card(id).state], [260, 1, "discarded"]);
    assert.ok(game.red.options.includes("scan"));
    assert.equal(activation(flier("straight-1").with(id)).red.choose(id).red.pass().ship().x, 180);
  });

  it("Romulan Pilot is barred whenever actions are", () => {
    assert.ok(!isOffered(activation(flier("left-turn-3").with("3102")), "3102"));
    assert.ok(!isOffered(activation(flier("straight-1").with("3102"), { wrecks: [wreck("rock", 140, 700)] }), "3102"));
  });

  cardTest("loskene_opwebprize", "moves a distant friend of lower skill", (id) => {
    const fleet = [
      flier("straight-1").with(id),
      ship().at(100, 100),
      ship().with("2002").at(100, 200),
      ship().at(100, 600),
    ];
    const game = activation(fleet, { blue: [ship().at(100, 50)] }).skipUntil((prompt) => prompt.ship === "red-1");
    assert.deepEqual(
      game.red.options.filter((option) => option.startsWith(id)),
      [`${id}:red-2`],
    );
    game.red.choose(`${id}:red-2`);
    assert.ok(game.red.options.every((option) => /^(straight|left-bank|right-bank)-[12]$/.test(option)));
    assert.equal(game.red.choose("straight-1").ship("red-2").x, 300);
  });

  cardTest("double_back_71278", "backs up after an echo", (id) => {
    const game = activation(flier("straight-2", "D'deridex Class").with(id).having({ cloak: "green" }));
    game.use("sensorEcho").red.answer({ side: "left", speed: 1, slide: 0 }).red.choose(id).red.choose("astern-1");
    assert.deepEqual([whereIs(game), game.ship().auxiliaryPower, game.card(id).state], [[140, 780, 0], 0, "discarded"]);
  });
});
