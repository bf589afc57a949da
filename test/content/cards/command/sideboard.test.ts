import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { ID } from "../../../fleet/support.ts";

const { worf, varel, photons, riker, picard, kirk } = ID;

function stocked(sideboard, red, fleet = {}) {
  return table({ red, fleets: { red: { sideboard, ...fleet } }, phase: "activation" });
}

const offered = (game) => game.red.options.filter((option) => option.startsWith("4003"));
const waiting = (game) => game.board.sides[0].cards.slice(1).map(({ id, state }) => [id, state]);

describe("the sideboard", () => {
  cardTest("4003", "fills an empty slot as an action, once a round", (id) => {
    const game = stocked([worf, photons], [ship().facingCube({ gap: 270 }), ship().with(picard)]);
    game.red.choose(`${id}:${worf}`);
    assert.deepEqual([game.prompt.ship, offered(game), waiting(game)], ["red-2", [], [[photons, "ready"]]]);
    assert.equal(game.use(worf).card(worf).state, "disabled");
    assert.equal(game.ship().auxiliaryPower, 0);
  });

  cardTest("4003", "swaps a like upgrade, which sheds its token; another faction's costs auxiliary power", (id) => {
    const game = stocked([varel], [ship().with(ID.data).withCard(worf, { state: "disabled" })]);
    assert.deepEqual(offered(game), [
      `${id}:${varel}`,
      `${id}:${varel}:${ID.data}:ready`,
      `${id}:${varel}:${worf}:disabled`,
    ]);
    game.red.choose(offered(game)[2]);
    assert.deepEqual([waiting(game), game.ship().auxiliaryPower], [[[worf, "ready"]], 1]);
  });

  cardTest("4003", "honours slots, printed limits and surcharges", (id) => {
    const game = stocked([ID.engage, "ablative_generator_71280", ID.defiantCloak], [ship().with(ID.styles)]);
    assert.deepEqual(offered(game), [`${id}:${ID.defiantCloak}`]);
    assert.equal(game.red.choose(offered(game)[0]).ship().auxiliaryPower, 1);
  });

  cardTest("4003", "swaps a captain, who takes injuries and face-down cards along", (id) => {
    const game = stocked([riker], [ship().with(kirk, ID.cheatDeath).suffering("injuredCaptain")]);
    const aboard = () =>
      game
        .ship()
        .cards.slice(1)
        .map(({ name }) => name);
    game.use(`${id}:${riker}:${kirk}:ready`).finishRound();
    assert.deepEqual([aboard(), game.ship().skill, game.ship().criticals], [["William T. Riker"], 6, []]);
    game.use(`${id}:${kirk}:${riker}:ready`);
    assert.deepEqual(aboard(), ["James T. Kirk", "Face-down card"]);
  });

  cardTest("4003", "gives no card of another faction under United Force", (id) => {
    assert.deepEqual(offered(stocked([varel, photons], [ship()], { order: "unitedForce" })), [`${id}:${photons}`]);
  });
});
