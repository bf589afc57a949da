import { cardById } from "../../../../shared/catalog/cards.ts";
import type { Card } from "../../../../shared/catalog/types.ts";
import { type Part, modifies } from "./declare.ts";
import { thisCard } from "./ships.ts";

/** A Borg captain starts with as many drones as its printed skill. Any other card has none. */
export function startingDrones(card: Card): number {
  return card.type === "captain" && card.factions.includes("borg") ? card.skill : 0;
}

/** Its skill is the drones left. That is no ability of the card, so it holds for an injured captain too. */
export const borgCaptain: Part = modifies(
  "skill",
  (skill, context) => {
    const { id, state, tokens } = thisCard(context);
    return state === "ready" ? skill + tokens - startingDrones(cardById(id)) : skill;
  },
  { anyState: true },
);
