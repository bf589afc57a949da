import assert from "node:assert/strict";
import { roll } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import {
  B,
  C,
  CLOAKED,
  E,
  H,
  S,
  acting,
  approaching,
  carrying,
  defending,
  faces,
  firing,
  offers,
  points,
  states,
} from "./support.ts";

describe("converted and added results", () => {
  for (const [id, fields, rolled, expected, state = "ready"] of [
    ["2004", {}, [S, S, B, B], [H, S, B, B]],
    ["2006", {}, [H, H, B, B], [C, H, B, B]],
    ["gorn_commander_oparenaprize", {}, [S, S, B, B], [S, S, H, B]],
    ["3030", { scan: 1 }, [S, S, S, B], [H, H, H, B]],
    ["3057", { scan: 1 }, [S, S, B, B], [S, S, H, B]],
    ["3095", { battleStations: 1 }, [S, S, B, B], [S, S, H, B]],
    ["3082", {}, [H, C, S, S], [H, C, H, S]],
    ["kunivas_i_k_s_b_moth", {}, [S, B, B, B], [S, B, B, B, H], "discarded"],
  ]) {
    cardTest(id, "improves an attack once", () => {
      const game = firing(carrying(id).having(fields), rolled).red.choose(id);
      assert.deepEqual([faces(game), states(game, id), offers(game, id)], [expected, [state], false]);
      if (Object.keys(fields).length > 0) assert.ok(!offers(firing(carrying(id), rolled), id));
    });
  }

  cardTest("3082", "asks which result, when they differ", (id) => {
    assert.deepEqual(faces(firing(carrying(id), [H, S, B, B]).red.choose(id).red.answer([1])), [H, H, B, B]);
  });

  cardTest("3095", "leaves its token to be spent", (id) => {
    const game = firing(carrying(id).having({ battleStations: 1 }), [S, S, B, B]).red.choose(id);
    assert.equal(points(game.red.choose("spendBattleStations")), 3);
  });

  cardTest("3030", "and another upgrade need a Scan token each", (id) => {
    const isNextOffered = (scan) => offers(firing(carrying(id, "3057").having({ scan }), [S]).red.choose(id), "3057");
    assert.deepEqual([isNextOffered(1), isNextOffered(2)], [false, true]);
  });

  cardTest("2008", "makes Criticals of Battle Stations", (id) => {
    const game = firing(carrying(id).having({ battleStations: 1 }), [S, S, H, B]).red.choose("spendBattleStations");
    assert.deepEqual(faces(game), [C, C, H, B]);
  });

  cardTest(["3050", "3092"], "acts to make a Critical and Hits of Battle Stations", (id) => {
    const game = acting(approaching(carrying(id)))
      .use(id)
      .use("primary:cube", { rolls: [S, S, S, B] });
    assert.deepEqual(faces(game.red.choose("battleFury")), [C, H, H, B]);
    assert.deepEqual(game.ship().effects, []);
  });

  cardTest("will_decker_71523", "destroys an active shield for a Critical", (id) => {
    const game = firing(carrying(id), [H]).red.choose(id);
    assert.deepEqual([points(game), game.ship().shields, game.ship().disabledShields], [3, 2, 0]);
    assert.ok(!offers(firing(carrying(id).having(CLOAKED)), id));
  });

  for (const [id, range, expected] of [
    ["i_k_s_somraw_71448", 2, [E, E, S]],
    ["3074", 1, [E, S, S]],
  ]) {
    cardTest(id, "turns Battle Stations into Evades", () => {
      const game = defending(carrying(id).having({ agility: 3 }), [H, H, H], [S, S, S], { range }).red.choose(id);
      assert.deepEqual([faces(game), offers(game, id)], [expected, false]);
    });
  }

  it("does not offer Kerla beyond Range 1", () => assert.ok(!offers(defending(carrying("3074"), [H], [S]), "3074")));

  cardTest("3029", "acts for 2 agility and a conversion", (id) => {
    const game = acting(approaching(carrying(id))).use(id);
    game.red.pass({ rolls: [...roll(12, H, H), S, S, B] }).red.choose("deftHelm");
    assert.deepEqual([faces(game), game.ship().shields], [[E, S, B], 2]);
  });

  cardTest("magnus_hansen_71509", "spends a Scan token for an Evade", (id) => {
    const game = defending(carrying(id).having({ scan: 1, evade: 1 })).red.choose(id);
    assert.deepEqual([faces(game), game.ship().scan], [[B, E], 0]);
    assert.ok(!offers(defending(carrying(id)), id));
  });
});
