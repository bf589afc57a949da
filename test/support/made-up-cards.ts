import { CARD_RULES } from "../../server/content/cards/index.ts";
import { card } from "../../server/content/cards/vocabulary/declare.ts";
import { wolf359 } from "../../server/content/wolf-359/scenario.ts";
import { attackWing } from "../../server/rules/ruleset.ts";

/** Rules in which these cards have these parts, by id, and no other card does anything. */
export function rulesWith(partsById) {
  const sources = Object.entries(partsById).flatMap(([id, parts]) => card(id, ...[parts].flat()));
  return attackWing(wolf359, { common: CARD_RULES.common, byId: new Map(sources.map((each) => [each.id, each])) });
}

// Real cards, borrowed for their types.
export const [CREW, OTHER_CREW, THIRD_CREW] = ["3002", "3003", "3004"];
export const [TALENT, OTHER_TALENT] = ["3001", "3025"];
/** The captain whose talents are face down. */
export const KIRK = "2011";
