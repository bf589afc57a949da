import assert from "node:assert/strict";
import { priceFleet } from "../../shared/fleet/price.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { explainPrice } from "../../shared/fleet/ship-price.ts";
import { fleetTotal } from "../../shared/fleet/total.ts";
import { costs, fleet, ID } from "./support.ts";

const SAKONNA = "sakonna_gavroche";
const TAHNA = "tahna_los_op6prize";
const TALENT_FLEET_CAPTAIN = "independent_federation_collectiveop2";

// A ship, the cards aboard, and what each of those cards costs.
const CASES: Record<string, [string[], number[]]> = {
  "a ship's own faction pays the printed cost": [
    [ID.galaxy, ID.picard, ID.engage],
    [6, 3],
  ],
  "another faction pays 1 more": [
    [ID.vorcha, ID.picard, ID.engage],
    [7, 4],
  ],
  "a free captain of another faction stays free": [[ID.galaxy, ID.klingon], [0]],
  "an admiral of another faction pays 3 more, even beside Khan": [
    [ID.galaxy, ID.khan, ID.admiralDukat],
    [6, 8],
  ],
  "either faction of a ship will do": [
    [ID.deepSpace9, ID.picard, "anara_71445"],
    [6, 3],
  ],
  "an Independent flagship makes its ship Independent": [
    [ID.galaxy, ID.khan, ID.independentFlagship],
    [5, 10],
  ],
  "a surcharge comes on top of the penalty": [[ID.galaxy, ID.varel], [11]],
  "a surcharge is lifted on the right class": [[ID.apnex, ID.varel], [5]],
  "a surcharge that names a ship applies to its generic sister": [["1031", ID.defiantCloak], [9]],
  "Khan lifts penalties but not surcharges": [
    [ID.galaxy, ID.khan, ID.konmel, ID.varel],
    [6, 4, 10],
  ],
  "the promotional Khan lifts them for himself and talents": [
    [ID.galaxy, ID.promoKhan, ID.counterAttack, ID.konmel],
    [4, 3, 5],
  ],
  "Kira is at home on a Federation ship": [[ID.galaxy, ID.kira], [2]],
  "Kira is not at home elsewhere": [[ID.vorcha, ID.kira], [3]],
  "Magnus Hansen is at home on a Federation ship": [[ID.galaxy, "magnus_hansen_71509"], [2]],
  "Kirk makes Federation talents cost 3, dearer or cheaper": [
    [ID.galaxy, ID.kirk, ID.cheatDeath, ID.disobeyOrders],
    [6, 3, 3],
  ],
  "Kirk's talents still pay the penalty": [
    [ID.vorcha, ID.kirk, ID.cheatDeath, "3049"],
    [7, 4, 5],
  ],
  "Pike discounts every crew card": [
    [ID.galaxy, ID.pike, ID.worf, ID.konmel, ID.photons],
    [4, 2, 4, 5],
  ],
  "Thot Gor discounts every weapon": [
    [ID.gorPortas, ID.thotGor, ID.dissipator, ID.breenAide],
    [4, 4, 2],
  ],
  "Luaran discounts one Dominion card, where it saves most": [
    [ID.keldon, ID.luaran, "shroud_71279", ID.dorsalArray, ID.worf],
    [2, 1, 1, 4],
  ],
  "no cost falls below 0": [
    [ID.keldon, ID.luaran, "shroud_71279"],
    [2, 0],
  ],
  "Weyoun discounts two Dominion crew": [
    [ID.keldon, "weyoun_71279", ID.boheeka, ID.breenAide, "3053"],
    [5, 1, 2, 2],
  ],
  "Hugh discounts crew and lifts Borg penalties": [
    [ID.galaxy, "hugh_71522", "four_of_twelve_71444", ID.konmel],
    [3, 1, 4],
  ],
  "Lore lifts penalties on talents only": [
    [ID.galaxy, "lore_71522", ID.counterAttack, ID.konmel],
    [5, 3, 5],
  ],
  "Vanik discounts Vulcan and Federation tech": [
    ["ti_mur_71508", "vanik_71508", "sensor_grid_71446", ID.sensorSweep, "3011"],
    [3, 3, 4, 4],
  ],
  "Sakonna discounts weapons that come to 5 or less": [
    [ID.galaxy, SAKONNA, ID.photons, ID.quantums, "3016"],
    [3, 3, 6, 6],
  ],
  "another discount can bring a weapon within Sakonna's reach": [
    [ID.galaxy, ID.thotGor, SAKONNA, ID.quantums],
    [5, 3, 3],
  ],
  "Tahna Los hides the dearest tech that names no ship": [
    [ID.defiant, TAHNA, ID.positronBeam, ID.sensorSweep],
    [4, 2, 3],
  ],
  "Tahna Los cannot hide a tech that names a ship": [
    [ID.voyager, TAHNA, "ablative_generator_71280"],
    [4, 10],
  ],
  "Tactical Cube 138 gets its armor cheaper": [
    [ID.cube138, "borg_ablative_hull_armor_71283", "borg_alcove_71444"],
    [7, 4],
  ],
  "an Independent fleet captain is at home on an Independent ship": [
    ["gavroche_gavroche", ID.riker, TALENT_FLEET_CAPTAIN],
    [4, 5],
  ],
  "an Independent fleet captain still pays on a third faction's ship": [
    [ID.vorcha, ID.riker, TALENT_FLEET_CAPTAIN],
    [5, 5],
  ],
  "a fleet captain's empty talent slot buys a talent, penalty aside": [
    [ID.galaxy, ID.picard, TALENT_FLEET_CAPTAIN, ID.counterAttack],
    [6, 5, 1],
  ],
  "no talent is free when that slot is filled": [
    [ID.galaxy, ID.picard, TALENT_FLEET_CAPTAIN, ID.engage, ID.cheatDeath],
    [6, 5, 3, 5],
  ],
  "no talent is free for a captain without the icon": [
    [ID.galaxy, ID.riker, TALENT_FLEET_CAPTAIN, ID.engage],
    [4, 5, 3],
  ],
  "a free talent is free for Kirk too": [
    [ID.galaxy, ID.kirk, TALENT_FLEET_CAPTAIN, ID.cheatDeath, ID.engage],
    [6, 5, 0, 3],
  ],
};

describe("prices", () => {
  for (const [rule, [ship, expected]] of Object.entries(CASES)) {
    it(rule, () => assert.deepEqual(costs(...ship), expected));
  }

  it("gives a fleet captain's discount to every ship, once", () => {
    const { ships } = priceFleet(
      fleet([ID.galaxy, ID.picard, "independent_klingon_collectiveop2", ID.worf], [ID.vorcha, ID.konmel]),
    );
    assert.deepEqual([ships[0].cards[2].cost, ships[1].cards[0].cost], [2, 3]);
  });

  it("charges for a flagship once, assigned or not", () => {
    assert.equal(fleetTotal({ ...fleet([ID.galaxy]), resources: [ID.flagship] }), 36);
    assert.equal(fleetTotal({ ...fleet([ID.galaxy, ID.independentFlagship]), resources: [ID.flagship] }), 36);
  });

  it("charges for a squadron once", () => {
    assert.equal(fleetTotal({ ...fleet([ID.galaxy], [ID.fighter]), resources: [ID.fighters] }), 46);
  });

  it("charges 10 for the sideboard, whose cards take surcharges but no penalty or discount", () => {
    const price = priceFleet({ ...fleet([ID.galaxy]), sideboard: [ID.luaran, ID.boheeka, ID.dissipator] });
    assert.deepEqual([price.total, ...price.sideboard.map(({ cost }) => cost)], [36, 2, 2, 10]);
  });

  it("uses the later price list on request", () => {
    assert.equal(fleetTotal(fleet([ID.galaxy], [ID.enterpriseD]), "later"), 22 + 28);
  });

  it("itemises a price and marks hidden cards", () => {
    const [, talent, crew] = priceFleet(fleet([ID.vorcha, ID.kirk, ID.cheatDeath, ID.worf])).ships[0].cards;
    assert.equal(explainPrice(talent), "5 printed, -2 James T. Kirk, +1 faction penalty");
    assert.deepEqual([talent.faceDown, crew.faceDown], [true, false]);
  });

  it("totals each preset at 120", () => {
    for (const preset of Object.values(PRESETS)) assert.equal(fleetTotal(preset), 120);
  });
});
