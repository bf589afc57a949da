import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import {
  EM_PULSE,
  HOBSON,
  JOACHIM,
  TECH,
  TORPEDOES,
  WORF,
  carrying,
  offered,
  raid,
  states,
  unshielded,
} from "./raid.ts";

const CASES = [
  { id: "3003", ranges: [1, 2, 3], takes: [JOACHIM, WORF, TECH, TORPEDOES], victim: "disabled", own: "discarded" },
  {
    id: "i_am_kohn_ma_op6prize",
    ranges: [1, 2, 3],
    takes: [JOACHIM, WORF, TECH, TORPEDOES],
    victim: "disabled",
    own: "discarded",
  },
  { id: "seska_71282", ranges: [2, 3], takes: [JOACHIM, WORF], victim: "disabled", own: "disabled" },
  { id: "3084", ranges: [1], takes: [JOACHIM, WORF], victim: "discarded", own: "discarded" },
  { id: "3042", ranges: [1, 2], takes: [TECH, TORPEDOES], victim: "discarded", own: "discarded", needsExposed: true },
];

describe("cards that disable or discard another ship's cards", () => {
  for (const { id, ranges, takes, victim, own, needsExposed } of CASES) {
    cardTest(id, `leaves a chosen upgrade ${victim} at Range ${ranges.join(", ")}`, () => {
      const at = (range, fields) =>
        raid(carrying(id), unshielded("2013", WORF, JOACHIM, TECH, TORPEDOES).having(fields), { range });
      assert.deepEqual(
        [1, 2, 3].filter((range) => offered(at(range, {}), id).length > 0),
        ranges,
      );
      for (const fields of [{ shields: 1 }, { cloak: "green" }]) {
        assert.equal(offered(at(ranges[0], fields), id).length, needsExposed ? 0 : 1);
      }
      const game = at(ranges[0], {}).use(`${id}:blue-1`);
      assert.deepEqual(new Set(game.red.options), new Set(takes));
      game.red.choose(takes[0]);
      assert.deepEqual(states(game, "blue-1", takes[0], takes[1]), [victim, "ready"]);
      assert.deepEqual([game.card(id).state, game.ship().disabledShields], [own, 0]);
    });
  }

  cardTest("3003", "cannot reach a face-down or a disabled card", (id) => {
    const game = raid(carrying(id), carrying("2011", "3001", WORF).withCard(TECH, { state: "disabled" }));
    game.use(`${id}:blue-1`);
    const { cards } = game.ship("blue-1");
    assert.deepEqual(
      [cards.find(({ faceDown }) => faceDown).state, game.card(WORF, "blue-1").state],
      ["ready", "disabled"],
    );
  });

  cardTest("kudak_etan_71279", "disables all the crew at Range 1, and one of his own", (id) => {
    const game = raid(carrying(id, HOBSON), carrying(WORF, JOACHIM, TECH)).use(`${id}:blue-1`);
    assert.deepEqual(states(game, "blue-1", WORF, JOACHIM, TECH), ["disabled", "disabled", "ready"]);
    assert.deepEqual(states(game, "red-1", id, HOBSON), ["discarded", "disabled"]);
    assert.deepEqual(offered(raid(carrying(id), carrying(WORF)), id), []);
    assert.deepEqual(offered(raid(carrying(id, HOBSON), carrying(WORF), { range: 2 }), id), []);
  });

  cardTest("2032", "spends the lock to disable a captain, who keeps his place and can be re-enabled", (id) => {
    const game = raid(carrying(id).having({ lock: "blue-1" }), carrying("2001"), { range: 3 });
    game.use(`${id}:blue-1`);
    assert.deepEqual(
      [game.ship().lock, game.card("2001", "blue-1").state, game.ship("blue-1").skill],
      ["", "disabled", 9],
    );
    game.use("reenable:2001");
    assert.equal(game.card("2001", "blue-1").state, "ready");
    assert.deepEqual(offered(raid(carrying(id).having({ lock: "cube" }), carrying("2001")), id), []);
  });

  cardTest("impulse_overload_oparenaprize", "makes the target give up a tech on a Hit or a Critical", (id) => {
    const use = (rolls) => raid(carrying(id), carrying(TECH, EM_PULSE)).use(`${id}:blue-1`, { rolls });
    const game = use(["blank", "blank", "crit"]);
    assert.equal(game.blue.prompt.default, TECH);
    game.blue.choose(EM_PULSE);
    assert.deepEqual(states(game, "blue-1", TECH, EM_PULSE), ["ready", "discarded"]);
    assert.deepEqual(game.diceRolled("ability"), [3]);
    const missed = use(["battleStations"]).finishRound();
    assert.deepEqual(
      missed.events("cardDiscarded").map(({ card }) => card),
      [id],
    );
    assert.deepEqual(offered(raid(carrying(id), carrying(TECH), { range: 2 }), id), []);
  });
});
