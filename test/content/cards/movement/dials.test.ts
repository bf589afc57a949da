import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { dialIn } from "../../../rules/support.ts";
import { ship, table } from "../../../support/table.ts";
import { activation, flier, isOffered } from "./support.ts";

const ERIN = "erin_hansen_71509";
const PILOT = "bioship_alpha_pilot_71281";

/** Red has planned a straight 1 and Blue, `gap` mm to the south, a left bank 3. */
function planned(id, gap, rival = ship()) {
  const game = table({ red: [ship().with(id).at(100, 800)], blue: [rival.at(100, 760 - gap)], phase: "planning" });
  return game.red.plan("straight-1").blue.plan("left-bank-3");
}

describe("cards that read or change a dial", () => {
  cardTest([ERIN, PILOT], "shows a rival's dial in its own prompt alone, and then sets its own", (id) => {
    const game = planned(id, 90).red.choose(`${id}:blue-1`);
    assert.match(game.red.prompt.text, /Blue 1 .* has chosen Bank left 3/);
    assert.equal(game.red.prompt.default, "straight-1");
    assert.equal(game.blue.prompt, undefined);
    assert.doesNotMatch(JSON.stringify([game.events(), game.board]), /left-bank-3|Bank left 3/);
    assert.equal(game.red.choose("straight-4").finishRound().ship().x, 300);
  });

  cardTest([ERIN, PILOT], "keeps the rival from changing its maneuver", (id) => {
    const asksUhura = (game) => {
      game.skipUntil(() => game.ship("blue-1").maneuver !== "");
      return game.blue.options.includes("3031");
    };
    assert.ok(asksUhura(planned(id, 90, ship().with("3031"))));
    assert.ok(!asksUhura(planned(id, 90, ship().with("3031")).red.choose(`${id}:blue-1`)));
  });

  cardTest(ERIN, "reaches Range 3 and is discarded", (id) => {
    assert.ok(!isOffered(planned(id, 310), id));
    assert.equal(planned(id, 290).red.choose(`${id}:blue-1`).card(id).state, "discarded");
  });

  cardTest(PILOT, "reaches Range 1 and costs the round's actions", (id) => {
    assert.ok(!isOffered(planned(id, 110), id));
    const game = planned(id, 90).red.choose(`${id}:blue-1`).red.choose("straight-4");
    game.skipUntil(({ kind, seat, topic }) => kind === "plan" || (seat === 0 && topic === "action"));
    assert.equal(game.board.round, 2);
    assert.equal(game.skipUntil(({ seat, topic }) => seat === 0 && topic === "action").board.round, 2);
  });

  it("survives the rival conceding while its dial is shown", () => {
    const game = planned(ERIN, 90).red.choose(`${ERIN}:blue-1`).blue.concede();
    assert.equal(game.red.choose("straight-4").ship().x, 300);
  });

  cardTest("faked_messages_oparenaprize", "sets a distant rival's dial to straight 1", (id) => {
    assert.ok(!isOffered(planned(id, 290), id));
    const game = planned(id, 360).red.choose(`${id}:blue-1`).finishRound();
    assert.deepEqual([game.ship("blue-1").x, game.ship("blue-1").y, game.card(id).state], [180, 400, "discarded"]);
  });

  cardTest("i_k_s_b_moth_i_k_s_b_moth", "plans and flies red with a token", (id) => {
    const game = table({ red: [ship(id).at(100, 700).having({ auxiliaryPower: 1 })], phase: "planning" });
    assert.equal(dialIn(game)["come-about-3"], "red");
    game.red.plan("come-about-3");
    assert.deepEqual([game.ship().heading, game.ship().auxiliaryPower], [180, 2]);
  });

  cardTest("3021", "clears a token after a white maneuver, in time for the action", (id) => {
    const game = activation(flier("straight-4").with(id).having({ auxiliaryPower: 1 })).red.choose(id);
    assert.deepEqual([game.ship().auxiliaryPower, game.prompt.topic], [0, "action"]);
    assert.ok(!isOffered(activation(flier("straight-1").with(id).having({ auxiliaryPower: 2 })), id));
  });
});
