import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { CAPTAIN, CLOAKED, acting, approaching, carrying, firing, offers, total } from "./support.ts";

describe("Tribbles", () => {
  const CYRANO = "3044";
  const KLINGON_CREW = "3074";
  const tribblesOn = (game, id?) => game.ship(id).effects.find((effect) => effect.id === "tribbles")?.count ?? 0;

  /** Cyrano adds the last of them as the game is set up. */
  function infested(count, ...others) {
    const effects =
      count > 1 ? [{ id: "tribbles", round: 0, name: "", count: count - 1, target: "", lasting: true }] : [];
    return carrying(CYRANO, ...others).having({ effects });
  }

  for (const [count, others, change] of [
    [1, [], 1],
    [3, [], 1],
    [3, [KLINGON_CREW], 0],
    [4, [], 0],
    [5, [], 0],
    [6, [], -1],
    [6, ["2004"], -2],
  ] as const) {
    cardTest(
      CYRANO,
      `with ${count}${others.length > 0 ? " and a Klingon" : ""} changes each roll by ${change}, and breeds`,
      () => {
        const game = firing(infested(count, ...others).having({ agility: 3 }));
        assert.deepEqual(
          [total(game, "attack"), total(game, "defense"), tribblesOn(game)],
          [4 + change, 3 + change, count + 1],
        );
      },
    );
  }

  const withRival = (builder, fields) =>
    acting(approaching(builder, 2), {
      blue: [ship().with(CAPTAIN).having(fields).facingCube({ gap: 280, offset: 50 })],
    });

  cardTest(CYRANO, "passes them to an unshielded rival, who cannot return them that round", () => {
    const game = withRival(infested(4), { shields: 0 });
    assert.deepEqual(
      game.red.options.filter((id) => id.startsWith("tribbles")),
      ["tribbles:blue-1"],
    );
    game.red.choose("tribbles:blue-1").red.choose("3");
    assert.deepEqual([tribblesOn(game), tribblesOn(game, "blue-1"), game.ship().shields], [1, 3, 0]);
    assert.deepEqual([game.blue.prompt.topic, offers(game, "tribbles")], ["action", false]);
    game.finishRound();
    assert.deepEqual([total(game, "attack", "blue-1"), tribblesOn(game), tribblesOn(game, "blue-1")], [5, 2, 4]);
  });

  cardTest(CYRANO, "breeds none on a ship that has passed them all", () => {
    const game = withRival(infested(1), { shields: 0 }).red.choose("tribbles:blue-1").finishRound();
    assert.deepEqual([tribblesOn(game), tribblesOn(game, "blue-1")], [0, 2]);
  });

  it("cannot pass through shields or cloaks", () => {
    for (const [own, rival] of [
      [{}, {}],
      [{}, CLOAKED],
      [CLOAKED, { shields: 0 }],
    ]) {
      assert.ok(!offers(withRival(infested(2).having(own), rival), "tribbles"));
    }
  });
});
