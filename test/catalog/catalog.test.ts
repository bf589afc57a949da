import assert from "node:assert/strict";
import { cardById, CARDS, shipCardById } from "../../shared/catalog/cards.ts";
import { classOf } from "../../shared/catalog/classes.ts";
import { describeCard } from "../../shared/catalog/describe.ts";
import { BOOSTERS, setsOf } from "../../shared/catalog/sets.ts";
import { cardStatus } from "../../shared/catalog/status.ts";
import { BUILDING_RULES } from "../../shared/fleet/cards/index.ts";
import { lookUpId, lookUpName } from "../../shared/fleet/import/lookup.ts";
import { nameKey } from "../../shared/fleet/import/name-key.ts";

describe("the catalog", () => {
  it("holds the event's 472 cards under distinct ids", () => {
    assert.equal(CARDS.length, 472);
    assert.equal(new Set(CARDS.map(({ id }) => id)).size, 472);
  });

  it("gives every ship a dial and every card a set of the event's time", () => {
    for (const card of CARDS) {
      assert.ok(setsOf(card).length > 0, card.id);
      if (card.type === "ship") assert.ok(classOf(card).dial.length > 0, card.id);
    }
  });

  it("prices 35 generic ships lower on the later list", () => {
    const repriced = CARDS.filter((card) => card.type === "ship" && card.laterCost !== undefined);
    assert.equal(repriced.length, 35);
    assert.ok(repriced.every((ship) => !ship.unique && ship.laterCost < ship.cost));
  });

  it("marks 62 cards plain and 13 inert", () => {
    const byStatus = Object.groupBy(CARDS, (card) => cardStatus(card, false));
    assert.deepEqual([byStatus.plain?.length, byStatus.inert?.length], [62, 13]);
  });

  it("fills each booster with a named ship, its generic side and two captains", () => {
    for (const { name, cards } of Object.values(BOOSTERS)) {
      const { ship, captain } = Object.groupBy(cards, ({ type }) => type);
      assert.deepEqual([ship?.length, captain?.length], [2, 2], name);
    }
  });

  it("finds every card by its id and by its name", () => {
    for (const card of CARDS) {
      assert.deepEqual(lookUpId(card.id).cards, [card]);
      assert.ok(lookUpName(nameKey(card.name))?.cards.includes(card), card.name);
    }
  });

  it("knows retired ids and both generations of Utopia's", () => {
    const found = ["3037", "ship:1001", "ship:S207", "s207"].map((id) => lookUpId(id).cards[0].id);
    assert.deepEqual(found, ["3016", "1001", "1001", "1001"]);
  });

  it("declares building rules only for cards that exist and have text", () => {
    for (const id of Object.keys(BUILDING_RULES)) assert.ok(cardById(id).hasText, id);
  });

  it("describes a card apart from its namesakes", () => {
    assert.equal(describeCard(cardById("3069")), "Worf (Federation crew, 3 SP, U.S.S. Defiant, id 3069)");
  });

  it("refuses ids that are unknown or of the wrong type", () => {
    assert.throws(() => cardById("nothing"), /No card has the id "nothing"/);
    assert.throws(() => shipCardById("2001"), /not a ship/);
  });
});
