import assert from "node:assert/strict";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { assertFields, times } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { CUBE_WEST_FACE, ship, table, wreck } from "../../../support/table.ts";
import { B, C, E, H, S, carrying, defending, faces, firing, offers, points, states } from "./support.ts";

describe("changes to an opponent's roll", () => {
  const ATTACK = [H, C, H, C];

  for (const [id, { fields = {}, range = 2, pick, most, state = "ready" }, expected] of [
    ["2016", { pick: [1], most: 1 }, [H, B, H, C]],
    ["2041", {}, [H, B, H, C]],
    ["ikat_ika_71279", { pick: [0, 1, 3], most: 12, state: "discarded" }, [B, B, H, B]],
    ["tractor_beam_71508", { range: 1, pick: [1, 3], most: 2, state: "disabled" }, [H, B, H, B]],
    ["sensor_array_71524", { fields: { scan: 1 }, pick: [1], most: 1 }, [H, B, H, C]],
  ]) {
    cardTest(id, "makes the Cube reroll, if it has scored", () => {
      const game = defending(carrying(id).having(fields), ATTACK, [], { range }).red.choose(id);
      assert.equal(game.prompt.most, most);
      if (pick) game.red.answer(pick);
      assert.deepEqual([faces(game).slice(0, 4), states(game, id)], [expected, [state]]);
      assert.ok(!offers(defending(carrying(id).having(fields), [S], [], { range }), id));
    });
  }

  it("suggests Criticals first", () => {
    assert.deepEqual(defending(carrying("2016"), ATTACK).red.choose("2016").prompt.default, [1]);
  });

  it("does not offer Letant without a Critical, the Tractor Beam at Range 2, or the Sensor Array without Scan", () => {
    for (const id of ["2041", "tractor_beam_71508", "sensor_array_71524"])
      assert.ok(!offers(defending(carrying(id)), id));
  });

  cardTest("sensor_array_71524", "reaches a rival's attack, but not a friend's or the Cube's on another ship", (id) => {
    const near = (offset) => ship().facingCube({ range: 2, offset });
    const game = table({ red: [carrying(id).having({ scan: 1 }), near(0)], blue: [near(50)] });
    game.blue.attack({ rolls: times(4, H) });
    game.red.choose(/Sensor Array/).red.attack({ rolls: times(4, H) });
    assert.deepEqual(
      game
        .events("cubeDamaged")
        .slice(0, 2)
        .map((event) => event.points),
      [3, 4],
    );
    assert.ok(!offers(table({ red: [carrying(id).having({ scan: 1 }), near(0)], phase: "volley", rolls: [H] }), id));
  });

  cardTest("3091", "is discarded to cancel a die", (id) => {
    const game = defending(carrying(id), [H, C, H]).red.choose(id);
    assert.deepEqual(game.prompt.selectable, [0, 1, 2]);
    game.red.answer([1]);
    assertFields(game.events("attackResolved")[0], { hits: 2, crits: 0 });
    assert.deepEqual(states(game, id), ["discarded"]);
  });

  cardTest("3004", "makes the Cube reroll an Evade, given a Scan token and something to evade", (id) => {
    const terms = { range: 3, wrecks: [wreck("wreck-1", CUBE_WEST_FACE - 100, CUBE.y, 20, 200)] };
    const attack = (scan, rolls) => firing(carrying(id).having({ scan }), rolls, terms);
    assert.equal(points(attack(1, [H, B, B, B, E]).red.choose(id)), 1);
    assert.ok(!offers(attack(0, [H, B, B, B, E]), id) && !offers(attack(1, [B, B, B, B, E]), id));
  });
});
