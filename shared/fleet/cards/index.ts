import type { Card } from "../../catalog/types.ts";
import { BAJORAN } from "./bajoran.ts";
import { BORG } from "./borg.ts";
import { COMMAND } from "./command.ts";
import { DOMINION } from "./dominion.ts";
import { FEDERATION } from "./federation.ts";
import { INDEPENDENT } from "./independent.ts";
import { KAZON } from "./kazon.ts";
import { KLINGON } from "./klingon.ts";
import { ROMULAN } from "./romulan.ts";
import { SPECIES_8472 } from "./species-8472.ts";
import type { BuildingRule, BuildingRules } from "./vocabulary.ts";
import { VULCAN } from "./vulcan.ts";

export const BUILDING_RULES: BuildingRules = {
  ...FEDERATION,
  ...KLINGON,
  ...ROMULAN,
  ...DOMINION,
  ...BORG,
  ...SPECIES_8472,
  ...KAZON,
  ...BAJORAN,
  ...VULCAN,
  ...INDEPENDENT,
  ...COMMAND,
};

const NO_RULE: BuildingRule = {};

export function ruleOf(card: Card): BuildingRule {
  return BUILDING_RULES[card.id] ?? NO_RULE;
}
