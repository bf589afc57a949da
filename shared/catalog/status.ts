import type { Card } from "./types.ts";

export type CardStatus = "plain" | "automated" | "inert" | "unsupported";

/** Cards whose text can never matter when the only target is the Cube, by what they lack. */
const INERT_BY_REASON: Readonly<Record<string, readonly string[]>> = {
  "It needs two targets, and only the Cube can be attacked.": [
    "3054",
    "full_assault_71444",
    "1040",
    "borg_sphere_4270_71283",
  ],
  "The Cube never has a Scan token.": ["nistrim_raider_71282", "tal_i_r_w_vorta_vor", "3017"],
  "The Cube never cloaks.": ["3135"],
  "The Cube takes no damage cards.": ["3023", "3071"],
  "The Cube carries no crew.": ["s_gorn_oparenaprize"],
  "The Cube never gains auxiliary power tokens.": ["bioship_alpha_71281"],
  "It only hurts a ship that moves, and the Cube stays put.": ["3041"],
};

const inertReasons = new Map(
  Object.entries(INERT_BY_REASON).flatMap(([reason, ids]) => ids.map((id) => [id, reason] as const)),
);

export function whyInert(card: Card): string | undefined {
  return inertReasons.get(card.id);
}

/** `isAutomated` says whether the server has rules for the card. */
export function cardStatus(card: Card, isAutomated: boolean): CardStatus {
  if (!card.hasText) return "plain";
  if (isAutomated) return "automated";
  return inertReasons.has(card.id) ? "inert" : "unsupported";
}
