import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { HOBSON, JOACHIM, WORF, bystander, carrying, offered, raid, states } from "./raid.ts";

const firedAt = (game) =>
  game
    .events("cubeFired")
    .filter(({ outcome }) => outcome === "rolled")
    .map(({ ship: id }) => id);
const nearCube = (offset) => ship().facingCube({ gap: 270, offset });

describe("cards that treat the Cube and a rival differently", () => {
  cardTest("3047", "spares only its own ship from the Cube, at the full cost", (id) => {
    const red = [nearCube(0).with(id)];
    const game = table({ red, blue: [nearCube(60), ship()], phase: "activation" }).use(`${id}:cube`);
    assert.deepEqual([game.ship().shields, game.card(id).state], [0, "discarded"]);
    game.finishRound();
    assert.deepEqual([firedAt(game), game.diceRolled("attack")], [["blue-1"], [game.ship().weapon - 2]]);
  });

  cardTest("3047", "stops a rival's attack, and lowers its shields unless it is cloaked", (id) => {
    const use = (fields) =>
      raid(carrying(id), ship().having({ shields: 2, ...fields }))
        .use(`${id}:blue-1`)
        .ship("blue-1");
    const [plain, cloaked] = [use({}), use({ cloak: "green" })];
    assert.deepEqual([plain.shields, plain.disabledShields, plain.turn.holdsFire], [0, 2, true]);
    assert.deepEqual([cloaked.shields, cloaked.turn.holdsFire], [2, true]);
    assert.deepEqual(offered(raid(carrying(id).having({ cloak: "green" }), ship()), id), []);
  });

  cardTest("diversionary_tactics_71522", "is discarded with a crew to escape a Cube outside the forward arc", (id) => {
    const astern = (red) =>
      table({
        red: [red.with(id, WORF).facingCube().having({ heading: 180 }).flying("straight-1")],
        blue: [bystander()],
        phase: "activation",
      });
    const game = astern(ship()).use(`${id}:cube`).finishRound();
    assert.deepEqual([firedAt(game), states(game, "red-1", id, WORF)], [[], ["discarded", "discarded"]]);
    assert.deepEqual(offered(astern(ship("borg_sphere_71283")), id), []);
    assert.deepEqual(offered(table({ red: [nearCube(0).with(id, WORF)], phase: "activation" }), id), []);
  });

  cardTest("diversionary_tactics_71522", "makes a rival discard a crew of its own choice", (id) => {
    const game = raid(carrying(id, HOBSON), carrying(WORF, JOACHIM), { range: 2 }).use(`${id}:blue-1`);
    game.blue.choose(JOACHIM);
    assert.deepEqual(states(game, "blue-1", WORF, JOACHIM), ["ready", "discarded"]);
  });

  cardTest("k_nera_i_k_s_b_moth", "gains a die against the Cube unasked", (id) => {
    const game = table({ red: [nearCube(0).with(id)], phase: "activation" })
      .use(`${id}:cube`)
      .finishRound();
    assert.deepEqual(game.diceRolled("attack"), [game.ship().weapon + 1]);
  });

  cardTest("k_nera_i_k_s_b_moth", "lets a rival disable a crew, or give him a die against that ship alone", (id) => {
    const use = () => raid(carrying(id), carrying(WORF)).use(`${id}:blue-1`);
    const yielded = use().blue.choose(WORF);
    assert.deepEqual([yielded.card(WORF, "blue-1").state, yielded.ship().effects], ["disabled", []]);
    assert.deepEqual(
      use()
        .blue.pass()
        .ship()
        .effects.map(({ count, target }) => [count, target]),
      [[1, "blue-1"]],
    );
  });
});
