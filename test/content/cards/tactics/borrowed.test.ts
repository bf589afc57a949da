import assert from "node:assert/strict";
import { RIKER, WORF, assertFields, underFire } from "../../../rules/support.ts";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { activating, closing, nextPlan } from "./support.ts";

const [GENERATOR, MARLA, SEVEN] = ["ablative_generator_71280", "marla_gilmore_71276", "seven_of_nine_71280"];
const [VIRAK_KARA, GOVAL] = ["3083", "goval_71522"];

/** A ship that will draw the Cube's fire, just ahead of an unshielded rival that carries the card. */
const aheadOf = (builder, card) =>
  activating(closing(builder), ship().with(card).having({ shields: 0 }).facingCube({ gap: 280 }));

/** Both ships hold fire, so that the Cube rolls the first die. */
const takeOneHit = (game) =>
  game
    .skipUntil(({ topic }) => topic === "attack")
    .use("pass")
    .use("pass", { rolls: ["hit"] });

describe("tactical cards that meet cards which borrow or protect", () => {
  cardTest(GENERATOR, "stores nothing for Marla Gilmore, and lapses with the round", (id) => {
    const game = aheadOf(ship().with(MARLA), id).use(`${MARLA}:blue-1`).red.choose(id);
    assert.equal(game.ship().effects.length, 1);
    takeOneHit(game).skipUntil(nextPlan);
    assertFields(game.ship(), { faceDownDamage: 1, effects: [], shields: 3 });
  });

  cardTest(GENERATOR, "works in full for Seven of Nine, with a pile of its own", (id) => {
    const game = aheadOf(ship().with(SEVEN), id).use(`${SEVEN}:blue-1`).skipUntil(nextPlan);
    game.red.plan("straight-1").blue.plan("straight-1").red.choose(id);
    takeOneHit(game);
    assert.deepEqual([game.card(id).tokens, game.card(id, "blue-1").tokens, game.ship().faceDownDamage], [1, 0, 0]);
  });

  cardTest("3032", "lends his action, with its choice, to Virak'Kara", (id) => {
    const game = aheadOf(ship().with(VIRAK_KARA).having({ shields: 2 }), id);
    assert.deepEqual(game.use(`${VIRAK_KARA}:blue-1`).red.options, [`${id}:weapons`, `${id}:repair`, "pass"]);
  });

  cardTest("3060", "leaves Goval unable to save another crew", (id) => {
    const game = underFire(ship().with(RIKER, id, GOVAL, WORF)).use(id);
    assert.deepEqual([game.card(GOVAL).state, game.card(WORF).state], ["discarded", "discarded"]);
  });
});
