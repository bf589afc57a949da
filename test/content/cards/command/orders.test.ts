import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table, wreck } from "../../../support/table.ts";

const near = (offset = 0, gap = 150) => ship().facingCube({ gap, offset });
const holding = (fields, options) => table({ ...options, fleets: { red: fields } });
const offered = (game, id) => game.red.options.filter((option) => option.startsWith(id));

describe("Admiral's Orders and the Reroll token", () => {
  for (const [id, fields, nextRound] of [
    ["unitedForce", { order: "unitedForce" }, ["unitedForce"]],
    ["rerollToken", { rerollToken: true }, []],
  ] as const) {
    cardTest(id, "rerolls one die, even a rerolled one, and then waits", () => {
      const game = holding(fields, { red: [near().having({ lock: "cube" })] });
      game.red.attack().red.choose("spendLock").red.answer([0, 1, 2, 3]);
      game.red.choose(id, { rolls: ["hit", "hit"] });
      assert.deepEqual([game.events("cubeDamaged")[0].points, game.prompt.kind], [1, "plan"]);
      assert.deepEqual(offered(game.red.plan("straight-1").use("primary:cube"), id), nextRound);
    });

    cardTest(id, "rerolls a defense die", () => {
      const game = holding(fields, { red: [near()], phase: "volley", rolls: ["hit"] });
      assert.equal(game.red.choose(`${id}.2`, { rolls: ["evade"] }).ship().shields, 3);
    });
  }

  cardTest("unitedForce", "rerolls a die outside an attack", (id) => {
    const game = holding(
      { order: id },
      { red: [ship().at(50, 400)], wrecks: [wreck("a", 110, 400)], phase: "activation", rolls: ["hit"] },
    );
    assert.equal(game.red.choose(`${id}.3:hit`, { rolls: ["blank"] }).ship().shields, 3);
  });

  cardTest("strikeForce", "gives one ship a free bar action, and one roll a die", (id) => {
    const game = holding({ order: id }, { red: [near(0, 270), near(50, 270)], phase: "activation" });
    game.red.choose("red-1").red.choose(`${id}:scan`).red.choose("evade");
    assert.deepEqual([game.ship().scan, game.prompt.ship, offered(game, id)], [1, "red-2", []]);
    game.use(`${id}.2`).skipUntil((prompt) => {
      assert.deepEqual(offered(game, id), []);
      return prompt.kind === "plan";
    });
    assert.deepEqual([game.diceRolled("attack"), game.diceRolled("attack", "red-2")], [[5], [4]]);
  });

  cardTest("strikeForce", "adds a defense die, but not to a cloaked ship", (id) => {
    const attacked = (cloak) =>
      holding({ order: id }, { red: [near().having({ cloak })], phase: "volley", rolls: ["hit"] });
    assert.deepEqual(attacked("none").red.choose(`${id}.3`).diceRolled("defense"), [2]);
    assert.deepEqual(offered(attacked("green"), id), []);
  });
});
