import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { TECH, TORPEDOES, WORF, carrying, offered, raid, states, unshielded } from "./raid.ts";

const QUEEN = "borg_queen_71444";
const cloaked = () => unshielded().having({ cloak: "green" });
const shieldsOf = (game) => [game.ship("blue-1").shields, game.ship("blue-1").disabledShields];

function ahead(red, blue) {
  return table({ red: [red.at(50, 60)], blue: [blue.at(300, 60, 90)], phase: "activation" });
}

describe("cards that strip shields and cloaks", () => {
  cardTest("1017", "disables a shield for each Hit on a ship in its arc", (id) => {
    const game = ahead(ship(id), ship().having({ shields: 3 })).use(`${id}:blue-1`, { rolls: ["hit", "crit", "hit"] });
    assert.deepEqual([shieldsOf(game), game.diceRolled("ability")], [[1, 2], [3]]);
    assert.deepEqual(
      offered(table({ red: [ship(id).at(200, 60)], blue: [ship().at(150, 60, 90)], phase: "activation" }), id),
      [],
    );
  });

  cardTest("1017", "sends in the boarding party for free once the shields are down", (id) => {
    const game = ahead(ship(id).with("3048"), carrying(WORF).having({ shields: 1 }));
    game.use(`${id}:blue-1`, { rolls: ["hit", "hit"] }).red.choose("3048:blue-1");
    assert.deepEqual([shieldsOf(game), game.card(WORF, "blue-1").state], [[0, 1], "disabled"]);
  });

  cardTest("noah_lessing_71276", "is disabled with a tech to disable one shield", (id) => {
    const game = raid(carrying(id, TECH), ship().having({ shields: 2 }), { range: 2 }).use(`${id}:blue-1`);
    assert.deepEqual(
      [shieldsOf(game), states(game, "red-1", id, TECH)],
      [
        [1, 1],
        ["disabled", "disabled"],
      ],
    );
    assert.deepEqual(offered(raid(carrying(id), ship()), id), []);
    assert.deepEqual(offered(raid(carrying(id, TECH), unshielded()), id), []);
  });

  cardTest("muroc_71446", "disables shields on Hits and Criticals, and turns a cloak on a Hit", (id) => {
    const use = (blue, rolls) => raid(carrying(id), blue, { range: 2 }).use(`${id}:blue-1`, { rolls });
    const game = use(ship().having({ shields: 3 }), ["hit", "crit", "hit"]);
    assert.deepEqual([shieldsOf(game), game.card(id).state], [[1, 2], "discarded"]);
    assert.equal(use(cloaked(), ["hit"]).ship("blue-1").cloak, "red");
    assert.equal(use(cloaked(), ["crit"]).ship("blue-1").cloak, "green");
  });

  cardTest("assimilated_access_codes_71444", "spends drones on shields or a cloak at Range 2-3", (id) => {
    const against = (blue, tokens, range = 3) => raid(carrying(id).withCard(QUEEN, { tokens }), blue, { range });
    const game = against(ship().having({ shields: 4 }), 8).use(`${id}:blue-1`);
    assert.deepEqual(game.red.options, ["3", "2", "1"]);
    game.red.choose("2");
    assert.deepEqual([shieldsOf(game), game.card(QUEEN).tokens, game.card(id).state], [[2, 2], 6, "discarded"]);
    const exposed = against(cloaked(), 2).use(`${id}:blue-1`);
    assert.deepEqual([exposed.ship("blue-1").cloak, exposed.card(QUEEN).tokens], ["red", 0]);
    assert.deepEqual([offered(against(cloaked(), 1), id), offered(against(ship(), 8, 1), id)], [[], []]);
  });

  cardTest("2043", "disables a crew and a weapon to turn every cloak in range, friends' too", (id) => {
    const game = table({
      red: [carrying(id, WORF, TORPEDOES), cloaked()],
      blue: [cloaked(), cloaked().with("2001").at(50, 800)],
      phase: "activation",
    }).use(id);
    assert.deepEqual(
      game.board.ships.map(({ cloak }) => cloak),
      ["none", "red", "red", "green"],
    );
    assert.deepEqual(states(game, "red-1", WORF, TORPEDOES), ["disabled", "disabled"]);
    assert.deepEqual(offered(raid(carrying(id, WORF), cloaked()), id), []);
    assert.deepEqual(offered(raid(carrying(id, WORF, TORPEDOES), ship()), id), []);
  });
});
