import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { TECH, TORPEDOES, WORF, carrying, offered, raid, states, unshielded } from "./raid.ts";

const TUBULES = "borg_assimilation_tubules_71283";
const BORG_CAPTAIN = "borg_queen_71444";

describe("cards that steal", () => {
  cardTest("3019", "takes any upgrade from an exposed ship, slots or no", (id) => {
    const game = raid(carrying(id), unshielded(WORF, TUBULES), { range: 2 });
    const { uid } = game.card(TUBULES, "blue-1");
    game.use(`${id}:blue-1`).red.choose(TUBULES);
    assert.deepEqual([game.card(TUBULES).uid, game.card(TUBULES, "blue-1")], [uid, undefined]);
    assert.deepEqual(states(game, "red-1", id, TUBULES), ["discarded", "ready"]);
    assert.deepEqual(offered(raid(carrying(id), carrying(WORF)), id), []);
  });

  cardTest("3019", "discards a card whose printed limit the thief breaks, and nothing can save it", (id) => {
    const steal = (thief, loot) => raid(thief.with(id), unshielded(loot)).use(`${id}:blue-1`).ship().cards.at(-1).state;
    assert.equal(steal(carrying("2034"), "3084"), "discarded");
    assert.equal(steal(ship("Jem'Hadar Attack Ship"), "3084"), "ready");
    assert.equal(steal(ship(), "assimilated_access_codes_71444"), "discarded");
    assert.equal(steal(carrying(BORG_CAPTAIN), "assimilated_access_codes_71444"), "ready");
    const thrusters = "ion_thrusters_3rd_wing_attack_ship";
    assert.equal(steal(carrying(thrusters), thrusters), "discarded");
    assert.equal(steal(ship(), thrusters), "ready");
  });

  cardTest("hijack_gavroche", "lowers shields, disables a crew and takes a tech or weapon", (id) => {
    const game = raid(carrying(id), unshielded(WORF, TECH, TORPEDOES), { range: 2 }).use(`${id}:blue-1`);
    assert.deepEqual(game.red.options, [TORPEDOES, TECH]);
    game.red.choose(TECH);
    assert.deepEqual(states(game, "blue-1", WORF, TECH), ["disabled", undefined]);
    assert.deepEqual([...states(game, "red-1", id, TECH), game.ship().shields], ["discarded", "ready", 0]);
    assert.equal(raid(carrying(id), unshielded(TECH)).use(`${id}:blue-1`).card(TECH).state, "ready");
  });

  cardTest("crosis_71522", "disables one card and takes a crew, through shields", (id) => {
    const game = raid(carrying(id), carrying(WORF, TECH)).use(`${id}:blue-1`);
    game.red.choose(TECH);
    assert.deepEqual(states(game, "blue-1", WORF, TECH), [undefined, "disabled"]);
    assert.deepEqual(states(game, "red-1", id, WORF), ["discarded", "ready"]);
    assert.deepEqual(offered(raid(carrying(id), carrying(WORF), { range: 2 }), id), []);
  });

  cardTest("crosis_71522", "costs a Borg captain two drones", (id) => {
    const game = raid(carrying(id, BORG_CAPTAIN), carrying(WORF)).use(`${id}:blue-1`);
    assert.deepEqual([game.card(BORG_CAPTAIN).tokens, game.card(WORF).state], [6, "disabled"]);
    assert.deepEqual(offered(raid(carrying(id, "drone_71283"), carrying(WORF)), id), []);
  });

  cardTest(TUBULES, "takes a card for a drone, through a cloak, and it arrives disabled", (id) => {
    const victim = carrying(WORF, "extraordinary_immune_response_71281", "3001").withCard(TECH, { state: "disabled" });
    const game = raid(carrying(id, BORG_CAPTAIN), victim.having({ cloak: "green" }), { range: 2 }).use(`${id}:blue-1`);
    assert.deepEqual(game.red.options, [WORF, `${TECH}:disabled`]);
    game.red.choose(WORF);
    assert.deepEqual([...states(game, "red-1", id, WORF), game.card(BORG_CAPTAIN).tokens], ["disabled", "disabled", 7]);
    assert.deepEqual(offered(raid(carrying(id), carrying(WORF)), id), []);
  });
});
