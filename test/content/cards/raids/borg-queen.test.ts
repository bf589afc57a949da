import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { bystander, carrying, states } from "./raid.ts";

const QUEEN = "borg_queen_71444";
const DRONE = "tactical_drone_71283";
const FLEET_CAPTAIN = "independent_federation_collectiveop2";

function doomed(queensShip, ...others) {
  const red = [queensShip.withCard(QUEEN, { tokens: 3 }).having({ shields: 0, hull: 1 }).facingCube(), ...others];
  return table({ red, blue: [ship("borg_sphere_71283")], phase: "volley", rolls: ["hit"] });
}

describe("the Borg Queen", () => {
  cardTest(QUEEN, "spends one of her 8 drones, and a point of skill, on a free bar action once a round", (id) => {
    const game = table({ red: [ship("borg_sphere_71283").with(id)], blue: [bystander()], phase: "activation" });
    assert.equal(game.ship().skill, 8);
    game.use(`${id}:scan`);
    assert.deepEqual([game.ship().scan, game.card(id).tokens, game.red.options], [1, 7, []]);
    assert.equal(game.finishRound().ship().skill, 7);
  });

  cardTest(QUEEN, "takes over another Borg ship of her fleet, with her Fleet Captain card but no talent", (id) => {
    const host = ship("borg_sphere_71283").with(DRONE, "centurion_71278");
    const game = doomed(carrying("3001", FLEET_CAPTAIN), host, ship());
    game.skipUntil(({ options }) => options?.some(({ label }) => label.includes("Queen")));
    assert.deepEqual(game.red.options, [`${id}.2:red-2`, "pass"]);
    game.red.choose(/Queen/);
    assert.deepEqual(states(game, "red-2", id, FLEET_CAPTAIN, "3001", DRONE), [
      "ready",
      "ready",
      undefined,
      "discarded",
    ]);
    assert.deepEqual(
      [game.card(id, "red-2").tokens, game.card(DRONE, "red-2").tokens, game.card(id)],
      [8, 0, undefined],
    );
    assert.ok(game.finishRound().ship("red-2").skill >= 8);
  });

  cardTest(QUEEN, "discards unseen the cards that the old captain had hidden", () => {
    const game = doomed(ship(), ship("borg_sphere_71283").with("2011", "3001")).use(/Queen/);
    const hidden = game.ship("red-2").cards.filter(({ faceDown }) => faceDown);
    assert.deepEqual(
      hidden.map(({ state }) => state),
      ["discarded"],
    );
    assert.doesNotMatch(JSON.stringify([game.board, game.events()]), /"3001"|Engage/);
  });

  it("is lost with a ship that flees", () => {
    const red = [carrying(QUEEN).at(50, 60, 180), ship("borg_sphere_71283")];
    const game = table({ red, phase: "activation" });
    game.skipUntil((prompt) => prompt.kind === "plan" || prompt.text.includes("use an ability"));
    assert.deepEqual(
      [game.prompt.kind, game.ship().status, game.card(QUEEN, "red-2")],
      ["plan", "destroyed", undefined],
    );
  });
});
