import type { Ruleset } from "../engine/types.ts";
import type { AttackWing } from "../rules/game.ts";
import { attackWing } from "../rules/ruleset.ts";
import { CARD_RULES } from "./cards/index.ts";
import { wolf359 } from "./wolf-359/scenario.ts";

/** Raise this whenever the same inputs and dice could give a different match. */
export const RULES_VERSION = 1;

export const RULES: Ruleset<AttackWing> = attackWing(wolf359, CARD_RULES);
