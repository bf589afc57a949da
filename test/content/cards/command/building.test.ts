import assert from "node:assert/strict";
import { dealFleets } from "../../../../server/content/cards/deal.ts";
import { statusOf } from "../../../../server/content/cards/index.ts";
import { cardById } from "../../../../shared/catalog/cards.ts";
import { checkFleet } from "../../../../shared/fleet/check.ts";
import { priceFleet } from "../../../../shared/fleet/price.ts";
import { ID, costs, fleet } from "../../../fleet/support.ts";
import { cardTest, testedCards } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

const { galaxy, federation, worf, data, photons, quantums, positronBeam, tacticalOfficer, varel } = ID;
const VULCAN_SHIP = ship("Suurok Class").spec.card;
const TAVEK = "tavek_71446";

function buildingTest(id, title, check) {
  testedCards.add(id);
  it(`${cardById(id).name} (${id}) ${title}`, () => {
    assert.equal(statusOf(cardById(id)), "automated");
    check();
  });
}

/** The same ship without the card: a captain gives way to a generic one. */
function without(id, cards) {
  return cards.flatMap((each) => (each !== id ? each : cardById(id).type === "captain" ? federation : []));
}

describe("cards that change prices", () => {
  // The card, its ship, the upgrades bought, and what each of them saves.
  const SAVINGS = [
    [ID.pike, galaxy, [worf, varel, photons], [1, 1, 0]],
    [ID.thotGor, galaxy, [photons, worf], [1, 0]],
    [ID.luaran, ID.keldon, [ID.boheeka, ID.dorsalArray, worf], [0, 2, 0]],
    ["weyoun_71279", ID.keldon, [ID.boheeka, worf], [1, 0]],
    ["hugh_71522", galaxy, [worf, "feedback_pulse_71283", photons], [1, 1, 0]],
    ["vanik_71508", galaxy, [positronBeam, "3040", worf], [2, 0, 0]],
    ["sakonna_gavroche", galaxy, [photons, quantums], [2, 0]],
    [ID.kirk, galaxy, [ID.cheatDeath, ID.counterAttack], [2, 0]],
    ["tahna_los_op6prize", galaxy, ["ablative_generator_71280", "bio_neural_circuitry_71280"], [0, 2]],
  ] as const;
  for (const [id, hull, upgrades, savings] of SAVINGS) {
    buildingTest(id, "makes the right upgrades cheaper", () => {
      const cheaper = costs(hull, ...upgrades, id);
      assert.deepEqual(
        costs(hull, ...upgrades).map((cost, index) => cost - cheaper[index]),
        savings,
      );
    });
  }

  buildingTest(ID.cube138, "pays 3 less for its armor", () => {
    const armor = "borg_ablative_hull_armor_71283";
    assert.deepEqual([costs(ID.cube138, armor), costs("borg_tactical_cube_71444", armor)], [[7], [10]]);
  });

  for (const [faction, savings] of Object.entries({ klingon: [1, 0, 0], romulan: [0, 1, 0], dominion: [0, 0, 1] })) {
    const id = `independent_${faction}_collectiveop2`;
    buildingTest(id, "makes one type of upgrade cheaper on another ship", () => {
      const other = [galaxy, worf, photons, positronBeam];
      const cheaper = priceFleet(fleet([galaxy, ID.picard, id], other)).ships[1].cards;
      assert.deepEqual(
        costs(...other).map((cost, index) => cost - cheaper[index].cost),
        savings,
      );
    });
  }

  for (const [id, upgrade] of [
    [ID.kirk, ID.cheatDeath],
    ["tahna_los_op6prize", positronBeam],
  ]) {
    it(`${cardById(id).name} has the upgrade dealt face down`, () => {
      const dealt = (captain) =>
        dealFleets([fleet([galaxy, captain, upgrade])], { faceDownCards: {}, faceDownCosts: {} })[0].ships[0].at(-1);
      assert.deepEqual([dealt(id).faceDown, dealt(ID.picard).faceDown], [true, false]);
    });
  }
});

describe("cards that add slots", () => {
  const crew = [worf, data, varel, tacticalOfficer, tacticalOfficer];
  const weapons = [photons, photons, photons, photons, photons];
  const tech = [positronBeam, positronBeam, positronBeam, positronBeam];
  // The card, and a ship whose every slot of these types is filled.
  const FULL_SHIPS = [
    [ID.styles, [galaxy, ID.styles], { tech: 1 }],
    ["tahna_los_op6prize", [galaxy, "tahna_los_op6prize"], { tech: 1 }],
    ["weyoun_71279", [galaxy, "weyoun_71279"], { crew: 2 }],
    [TAVEK, [galaxy, TAVEK], { crew: 1 }],
    ["cold_storage_unit_op5prize", [VULCAN_SHIP, TAVEK, "cold_storage_unit_op5prize"], { weapon: 2 }],
    ["b_elanna_torres_71280", [galaxy, federation, "b_elanna_torres_71280"], { weapon: 1, tech: 1 }],
    ["sakonna_gavroche", [galaxy, federation, "sakonna_gavroche"], { weapon: 1 }],
    ["vulcan_high_command_2_0_71446", [VULCAN_SHIP, "soval_71446", "vulcan_high_command_2_0_71446"], { tech: 2 }],
    [
      "vulcan_high_command_1_1_71446",
      [VULCAN_SHIP, "soval_71446", "vulcan_high_command_1_1_71446"],
      { tech: 1, crew: 1 },
    ],
    ["vulcan_high_command_0_2_71446", [VULCAN_SHIP, "soval_71446", "vulcan_high_command_0_2_71446"], { crew: 2 }],
  ] as const;
  for (const [id, cards, added] of FULL_SHIPS) {
    buildingTest(id, "makes room for more upgrades", () => {
      const room = (aboard, pool) =>
        pool.filter((_, index) => checkFleet(fleet([...aboard, ...pool.slice(0, index + 1)])).legal).length;
      for (const [type, pool] of Object.entries({ crew, weapon: weapons, tech })) {
        const ownSlot = Number(cardById(id).type === type);
        assert.equal(room(cards, pool) - room(without(id, cards), pool) + ownSlot, added[type] ?? 0, type);
      }
    });
  }

  cardTest(
    ["vulcan_high_command_2_0_71446", "vulcan_high_command_1_1_71446", "vulcan_high_command_0_2_71446"],
    "goes with the Vulcan captain, and so do upgrades that lose their slots",
    (id) => {
      const game = table({
        red: [ship(VULCAN_SHIP).with("soval_71446", id, data, varel, worf)],
        fleets: { red: { sideboard: [federation] } },
        phase: "activation",
      });
      game.use(`4003:${federation}:soval_71446:ready`).red.choose(data).red.choose(worf);
      assert.deepEqual(
        [id, data, worf, varel].map((each) => game.card(each).state),
        ["discarded", "discarded", "discarded", "ready"],
      );
    },
  );
});

describe("a fleet's total at the table", () => {
  it("follows the fleet's price list", () => {
    const totals = dealFleets([fleet([galaxy]), { ...fleet([galaxy]), prices: "later" }], {}).map(({ total }) => total);
    assert.deepEqual(totals, [cardById(galaxy).cost, cardById(galaxy).laterCost]);
    assert.notEqual(totals[0], totals[1]);
  });
});
