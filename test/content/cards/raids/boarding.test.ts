import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import {
  HOBSON,
  JOACHIM,
  TECH,
  TORPEDOES,
  WORF,
  carrying,
  offered,
  raid,
  redsAction,
  states,
  unshielded,
} from "./raid.ts";

const DISCARDED_BOARDERS = ["3009", "3015", "3022", "3038", "3062"];
const BOARDERS = [...DISCARDED_BOARDERS, "3043", "3048", "2026", "breen_guards_op5prize", "marla_gilmore_71276"];

describe("boarding parties", () => {
  cardTest(BOARDERS, "needs an uncloaked ship, and an uncloaked, unshielded target at Range 1-2", (id) => {
    const options = (own, theirs, range = 2) =>
      offered(raid(carrying(id, WORF).having(own), unshielded(WORF, TECH).having(theirs), { range }), id);
    assert.deepEqual(options({}, {}), [`${id}:blue-1`]);
    assert.deepEqual(options({ shields: 0 }, {}, 1), [`${id}:blue-1`]);
    assert.deepEqual(options({}, {}, 3), []);
    assert.deepEqual(options({ cloak: "green" }, {}), []);
    assert.deepEqual(options({}, { cloak: "red" }), []);
    assert.deepEqual(options({}, { shields: 1 }), []);
    assert.deepEqual(offered(raid(carrying(id, WORF), unshielded()), id), []);
  });

  cardTest([...DISCARDED_BOARDERS, "breen_guards_op5prize"], "lowers shields to discard a chosen crew", (id) => {
    const game = raid(carrying(id), unshielded(JOACHIM, TECH).withCard(WORF, { state: "disabled" }));
    const { shields } = game.ship();
    game.use(`${id}:blue-1`);
    assert.deepEqual(game.red.options, [JOACHIM, `${WORF}:disabled`]);
    game.red.choose(/Worf/);
    assert.deepEqual(states(game, "blue-1", WORF, JOACHIM), ["discarded", "ready"]);
    assert.equal(game.card(id).state, DISCARDED_BOARDERS.includes(id) ? "discarded" : "disabled");
    assert.deepEqual([game.ship().shields, game.ship().disabledShields], [0, shields]);
  });

  cardTest("3009", "can board a ship of its own fleet, which bots are warned against", (id) => {
    const game = redsAction(raid(carrying(id), unshielded(WORF), { friend: true }));
    assert.ok(game.red.prompt.options.find((option) => option.id === `${id}:red-2`).hint < 0);
    game.red.choose(`${id}:red-2`);
    assert.equal(game.card(WORF, "red-2").state, "discarded");
  });

  cardTest("3009", "takes nothing if its owner concedes while choosing", (id) => {
    const game = raid(carrying(id), unshielded(WORF, JOACHIM)).use(`${id}:blue-1`);
    game.red.concede();
    assert.deepEqual(states(game, "blue-1", WORF, JOACHIM), ["ready", "ready"]);
  });

  cardTest("3043", "discards two crew", (id) => {
    const game = raid(carrying(id), unshielded(WORF, JOACHIM, HOBSON)).use(`${id}:blue-1`);
    game.red.choose(WORF).red.choose(HOBSON);
    assert.deepEqual(states(game, "blue-1", WORF, JOACHIM, HOBSON), ["discarded", "ready", "discarded"]);
    assert.equal(game.card(id).state, "discarded");
  });

  cardTest("3062", "is a free action beside a Scan token, which it leaves", (id) => {
    const game = redsAction(raid(carrying(id), unshielded(WORF))).red.choose("scan");
    game.red.choose(/Farek.*free action/);
    assert.deepEqual([game.card(WORF, "blue-1").state, game.ship().scan], ["discarded", 1]);
  });

  cardTest("2026", "disables one crew on each ship", (id) => {
    const game = raid(carrying(id, JOACHIM), unshielded(WORF)).use(`${id}:blue-1`);
    assert.deepEqual(states(game, "red-1", id, JOACHIM), ["ready", "disabled"]);
    assert.deepEqual([game.card(WORF, "blue-1").state, game.ship().shields], ["disabled", 0]);
    assert.deepEqual(offered(raid(carrying(id).withCard(JOACHIM, { state: "disabled" }), unshielded(WORF)), id), []);
  });

  cardTest("3048", "disables every upgrade and strips Battle Stations", (id) => {
    const victim = unshielded("2013", WORF, TECH, TORPEDOES).having({ battleStations: 2 });
    const game = raid(carrying(id), victim).use(`${id}:blue-1`);
    assert.deepEqual(states(game, "blue-1", "2013", WORF, TECH, TORPEDOES), ["ready", ...Array(3).fill("disabled")]);
    assert.deepEqual([game.ship("blue-1").battleStations, game.card(id).state], [0, "discarded"]);
  });
});
