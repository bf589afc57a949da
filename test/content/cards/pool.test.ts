import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { CARD_SOURCES, statusOf } from "../../../server/content/cards/index.ts";
import { CARDS } from "../../../shared/catalog/cards.ts";
import { whyInert } from "../../../shared/catalog/status.ts";
import { checkFleet } from "../../../shared/fleet/check.ts";
import { importFleets } from "../../../shared/fleet/import/index.ts";
import { PRESETS } from "../../../shared/fleet/presets.ts";
import { playCardMatch } from "../../support/card-matches.ts";
import { testedCards } from "../../support/card-test.ts";
import { playChecked } from "../../support/invariants.ts";

const REAL_SQUADS = new URL("../../../../shared/fleets/", import.meta.url).pathname;

// Each card's test signs itself in as it loads.
for (const file of globSync(`${import.meta.dirname}/*/*.test.ts`)) await import(file);

const idsOf = (cards) => cards.map(({ id }) => id);

describe("the card pool", () => {
  it("has no unsupported card", () => {
    assert.deepEqual(idsOf(CARDS.filter((card) => statusOf(card) === "unsupported")), []);
  });

  it("has one set of rules for a card at most, and none for an inert one", () => {
    assert.deepEqual(idsOf(CARD_SOURCES), [...new Set(idsOf(CARD_SOURCES))]);
    assert.deepEqual(idsOf(CARDS.filter((card) => whyInert(card) && statusOf(card) !== "inert")), []);
  });

  it("has a test for every automated card", () => {
    assert.deepEqual(idsOf(CARDS.filter((card) => statusOf(card) === "automated" && !testedCards.has(card.id))), []);
  });

  for (let batch = 0; batch < 10; batch++) {
    it(`holds the invariants in matches between random fleets, batch ${batch + 1}`, function () {
      this.timeout(120_000);
      for (let match = 0; match < 20; match++) playCardMatch(`pool ${batch} ${match}`);
    });
  }

  it("plays a full match with every legal real squad, where those are present", function () {
    if (!existsSync(REAL_SQUADS)) this.skip();
    this.timeout(300_000);
    const squads = globSync(`${REAL_SQUADS}*/*.{spacedock,txt}`)
      .flatMap((file) => importFleets(readFileSync(file, "utf8")))
      .flatMap(({ fleet }) => (fleet && checkFleet(fleet).legal ? [fleet] : []));
    assert.ok(squads.length > 50);
    for (const [index, fleet] of squads.entries()) {
      playChecked({
        fleets: [fleet, squads.at(index - 1) ?? PRESETS.klingon],
        bots: ["ensign", "cadet"],
        seed: `squad ${index}`,
      });
    }
  });
});
