import assert from "node:assert/strict";
import { RIKER, logged } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { activating, closing, nextPlan, offersOf } from "./support.ts";

const [PICARD, MIROK, KHAN, UHURA, DRONE] = ["2001", "2015", "2009", "nyota_uhura_71523", "tactical_drone_71283"];

const skills = (game) => game.board.ships.map(({ skill }) => skill);
const abreast = (offset, ...cards) =>
  ship()
    .with(...cards)
    .facingCube({ range: 2, offset });

describe("cards that change skill", () => {
  cardTest(KHAN, "matches the highest working captain in play, and never falls", (id) => {
    const against = (rival) => activating(ship().with(id), rival).ship().skill;
    assert.deepEqual(
      [ship().with(PICARD), ship().with(MIROK), ship().withCard(PICARD, { state: "disabled" })].map(against),
      [9, 6, 6],
    );
  });

  cardTest(KHAN, "matches before adding his own bonus, and does not chase another Khan for ever", (id) => {
    assert.deepEqual(skills(activating(ship().with(id, UHURA), ship().with(PICARD)).use(UHURA)), [11, 9]);
    assert.deepEqual(skills(activating(ship().with(id, UHURA), ship().with(id)).use(UHURA)), [8, 8]);
  });

  cardTest(UHURA, "is disabled for 2 skill, from this Activation Phase to the end of the round", (id) => {
    const game = activating(ship().with(RIKER, id), ship().with("2039")).use(id).skipUntil(nextPlan);
    assert.deepEqual(logged(game, "shipMoved", "ship"), ["blue-1", "red-1"]);
    assert.deepEqual([game.card(id).state, game.ship().skill], ["disabled", 6]);
  });

  cardTest("torsus_71522", "is discarded for 2 skill in combat, and costs a Borg captain a drone", (id) => {
    const start = (builder) => activating(closing(builder.with(id)));
    const game = start(ship().with(RIKER)).use(id);
    assert.deepEqual([game.ship().skill, game.card(id).state], [8, "discarded"]);
    assert.equal(
      start(ship().withCard(DRONE, { tokens: 4 }))
        .use(id)
        .card(DRONE).tokens,
      3,
    );
    assert.deepEqual(offersOf(id, start(ship().withCard(DRONE, { tokens: 0 }))), []);
  });

  cardTest("first_strike_3rd_wing_attack_ship", "fires at skill 10 with the Cube and a rival ahead", (id) => {
    const start = (rival) =>
      table({ red: [ship().with(MIROK, id).facingCube({ range: 3 })], blue: [rival.with(PICARD)] });
    const game = start(abreast(0)).use(id);
    assert.deepEqual([skills(game), game.prompt.ship, game.card(id).state], [[10, 9], "red-1", "discarded"]);
    assert.deepEqual(offersOf(id, start(ship())), []);
  });

  cardTest("remata_klan_71524", "needs two rivals' arcs, for 2 skill and 2 dice", (id) => {
    const behind = (offset) => ship().facingCube({ gap: 350, offset });
    const start = (...rivals) => activating(closing(ship().with(RIKER, id)), rivals);
    const game = start(behind(45), behind(-45)).use(id);
    assert.deepEqual([game.ship().skill, game.card(id).state], [8, "discarded"]);
    assert.deepEqual(game.skipUntil(nextPlan).diceRolled("attack"), [6]);
    assert.deepEqual(offersOf(id, start(behind(45))), []);
  });

  for (const [card, most, state] of [
    ["seven_of_nine_71283", 2, "disabled"],
    ["borg_alcove_71444", 1, "ready"],
  ]) {
    cardTest(card, "brings drones back, up to the captain's starting number", (id) => {
      const start = (tokens) => activating(closing(ship().with(id).withCard(DRONE, { tokens })));
      const game = start(1).use(id);
      assert.deepEqual([game.card(DRONE).tokens, game.card(id).state], [1 + most, state]);
      assert.equal(start(3).use(id).card(DRONE).tokens, 4);
      assert.deepEqual([offersOf(id, start(4)), offersOf(id, activating(ship().with(id, RIKER)))], [[], []]);
    });
  }
});
