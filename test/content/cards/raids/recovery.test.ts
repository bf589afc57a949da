import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { TECH, WORF, carrying, offered, raid, states } from "./raid.ts";

const DOMINION_CREW = ["3083", "3084"];
const CREW = [WORF, ...DOMINION_CREW];

function crippled(id) {
  const red = carrying(id);
  for (const card of [...CREW, TECH]) red.withCard(card, { state: "disabled" });
  return raid(red, ship());
}

describe("cards that re-enable crew", () => {
  cardTest(["the_doctor_71280", "the_doctor_tech_71280"], "re-enables all of them", (id) => {
    assert.deepEqual(states(crippled(id).use(id), "red-1", id, ...CREW, TECH), [...Array(4).fill("ready"), "disabled"]);
    assert.deepEqual(offered(raid(carrying(id, WORF), ship()), id), []);
  });

  cardTest("leonard_mccoy_71523", "re-enables two", (id) => {
    const game = crippled(id).use(id).red.choose(/Worf/).red.choose(/Toman/);
    assert.deepEqual(states(game, "red-1", id, ...CREW), ["ready", "ready", "disabled", "ready"]);
  });

  cardTest("ketracel_white_71279", "is discarded to re-enable the Dominion ones", (id) => {
    assert.deepEqual(states(crippled(id).use(id), "red-1", id, ...CREW), ["discarded", "disabled", "ready", "ready"]);
  });
});
