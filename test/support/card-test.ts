import assert from "node:assert/strict";
import { CARD_RULES } from "../../server/content/cards/index.ts";
import { RULES } from "../../server/content/rules.ts";
import { wolf359 } from "../../server/content/wolf-359/scenario.ts";
import { attackWing } from "../../server/rules/ruleset.ts";
import { findCard } from "../../shared/catalog/cards.ts";
import { rulesInUse } from "./table.ts";

export const testedCards = new Set();

/**
 * A test of a card, run once for each id. `play(id)` must pass, and must fail when it is run again with the card still
 * aboard but its rules taken away.
 */
export function cardTest(ids, title, play) {
  for (const id of [ids].flat()) {
    testedCards.add(id);
    it(`${findCard(id)?.name ?? id} (${id}) ${title}`, () => {
      play(id);
      const byId = new Map(CARD_RULES.byId).set(id, { id, kind: "cards" });
      rulesInUse.current = attackWing(wolf359, { ...CARD_RULES, byId });
      try {
        assert.throws(() => play(id), Error, "the test passes without the card's rules");
      } finally {
        rulesInUse.current = RULES;
      }
    });
  }
}
