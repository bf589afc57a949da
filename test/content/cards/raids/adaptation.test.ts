import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship } from "../../../support/table.ts";
import { TECH, WORF, RED_NEAREST, carrying, offered, raid, redsAction, states, unshielded } from "./raid.ts";

const SEVEN = "seven_of_nine_71280";
const DOCTOR = "the_doctor_tech_71280";
const STASIS_FIELD = "3047";

const adapted = (red, blue, options?) => raid(red.with(SEVEN), blue, options).use(`${SEVEN}:blue-1`);
const tokensOn = (game, id) => game.ship(id).effects.filter((effect) => effect.id === "adaptation").length;

describe("the Adaptation token", () => {
  cardTest(SEVEN, "gives her ship a working copy, even of a disabled tech", (id) => {
    const game = adapted(carrying("3028"), ship().withCard(DOCTOR, { state: "disabled" }), { range: 2 });
    assert.deepEqual(
      [...states(game, "red-1", id, DOCTOR), game.card(DOCTOR, "blue-1").state],
      ["disabled", "ready", "disabled"],
    );
    const uids = game.board.ships.flatMap(({ cards }) => cards.map(({ uid }) => uid));
    assert.equal(new Set(uids).size, uids.length);
    game.finishRound().use(DOCTOR);
    assert.deepEqual([game.card(id).state, tokensOn(game, "red-1")], ["ready", 1]);
  });

  cardTest(SEVEN, "marks only a rival's tech that her ship could carry, or the Ablative Generator", (id) => {
    const count = (tech, options?) => offered(raid(carrying(id), carrying(tech), options), id).length;
    assert.deepEqual([count(TECH), count("ablative_generator_71280")], [1, 1]);
    assert.deepEqual(
      [count(TECH, { friend: true }), count(TECH, { range: 3 }), count("3080"), count(WORF)],
      [0, 0, 0, 0],
    );
    const bioship = raid(ship("bioship_alpha_71281").with(id), carrying("extraordinary_immune_response_71281"));
    assert.deepEqual(offered(bioship, id), []);
  });

  cardTest(SEVEN, "pays a tech's cost with the token, and leaves the original alone", () => {
    const game = adapted(ship(), carrying(STASIS_FIELD)).finishRound().use(`${STASIS_FIELD}:blue-1`);
    assert.equal(game.ship("blue-1").turn.holdsFire, true);
    assert.deepEqual([tokensOn(game, "red-1"), game.card(STASIS_FIELD, "blue-1").state], [0, "ready"]);
  });

  cardTest(SEVEN, "keeps its own pile of damage under a copied Ablative Generator", () => {
    const generator = "ablative_generator_71280";
    const game = adapted(ship(), ship().withCard(generator, { tokens: 3 }), RED_NEAREST).finishRound();
    redsAction(game).red.choose(generator);
    game.rolls("hit").finishRound();
    assert.deepEqual([game.card(generator).tokens, game.card(generator, "blue-1").tokens], [1, 3]);
  });

  cardTest(SEVEN, "loses the token when the copy is disabled, so that it cannot be re-enabled", () => {
    const game = adapted(ship(), carrying(TECH, "3003")).use("3003:red-1");
    assert.deepEqual([tokensOn(game, "red-1"), game.card(TECH).state], [0, "discarded"]);
  });

  cardTest(SEVEN, "moves her one token to another tech", (id) => {
    const game = adapted(ship(), carrying(DOCTOR, TECH)).red.choose(DOCTOR);
    game.finishRound().red.plan("straight-1").blue.plan("straight-1", "straight-1").use(DOCTOR);
    game.finishRound().red.plan("straight-1").blue.plan("straight-1", "straight-1").use(`${id}:blue-1`);
    assert.deepEqual([...states(game, "red-1", DOCTOR, TECH), tokensOn(game, "red-1")], [undefined, "ready", 1]);
  });

  cardTest(SEVEN, "loses the token when she is discarded", () => {
    const game = adapted(ship(), carrying(TECH, "3084")).use("3084:red-1");
    assert.deepEqual([tokensOn(game, "red-1"), game.card(TECH).state], [0, "discarded"]);
  });

  cardTest(SEVEN, "takes the token with her when stolen, though the copy itself cannot be stolen", (id) => {
    const game = adapted(unshielded(), carrying(TECH, "3019")).use("3019:red-1");
    assert.deepEqual([tokensOn(game, "red-1"), tokensOn(game, "blue-1"), game.card(id)], [0, 1, undefined]);
    assert.equal(game.ship("blue-1").cards.filter((card) => card.id === TECH && card.state === "ready").length, 2);
  });

  cardTest("koss_71508", "can ward off the token", (id) => {
    const game = adapted(ship(), carrying(TECH, id)).blue.choose(/Koss/);
    assert.deepEqual(
      [game.card(TECH), game.card(SEVEN).state, game.card(id, "blue-1").state],
      [undefined, "disabled", "discarded"],
    );
  });
});
