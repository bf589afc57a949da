import { cardById } from "../../../shared/catalog/cards.ts";
import { type CardStatus, cardStatus } from "../../../shared/catalog/status.ts";
import type { Card } from "../../../shared/catalog/types.ts";
import type { CardRules } from "../../rules/ruleset.ts";
import type { Source } from "../../rules/timing/source.ts";
import { COMMON_RULES } from "./common.ts";
import { diceCards } from "./dice/index.ts";
import { weaponCards } from "./weapons/index.ts";
import { movementCards } from "./movement/index.ts";
import { raidCards } from "./raids/index.ts";
import { tacticalCards } from "./tactics/index.ts";
import { commandCards } from "./command/index.ts";
import { orders } from "./command/orders.ts";
import { borgCaptain, startingDrones } from "./vocabulary/borg-captain.ts";
import { combine } from "./vocabulary/declare.ts";

function withDrones(source: Source): Source {
  const tokens = startingDrones(cardById(source.id));
  return tokens === 0 ? source : { ...source, ...combine(borgCaptain, source), tokens };
}

export const CARD_SOURCES = [
  ...commandCards,
  ...diceCards,
  ...movementCards,
  ...raidCards,
  ...tacticalCards,
  ...weaponCards,
].map(withDrones);

export const CARD_RULES: CardRules = {
  byId: new Map([...CARD_SOURCES, ...orders].map((source) => [source.id, source])),
  common: COMMON_RULES,
};

/** Derived from what is registered. */
export function statusOf(card: Card): CardStatus {
  return cardStatus(card, CARD_RULES.byId.has(card.id));
}
