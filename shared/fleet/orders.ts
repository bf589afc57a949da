export const ORDERS = ["unitedForce", "strikeForce"] as const;
export type Order = (typeof ORDERS)[number];

/** What a format may allow a fleet besides the cards of the catalog. Each is dealt as a card of the fleet. */
export const EXTRA_NAMES = { unitedForce: "United Force", strikeForce: "Strike Force", rerollToken: "Reroll token" };

export type Extra = keyof typeof EXTRA_NAMES;

export function extrasOf({ order, rerollToken }: { order?: Order; rerollToken?: boolean }): Extra[] {
  return [...(order ? [order] : []), ...(rerollToken ? ["rerollToken" as const] : [])];
}

export const EXTRA_SUMMARIES: Readonly<Record<Extra, string>> = {
  unitedForce:
    "Every captain and upgrade must share its ship's faction, and upgrades get 10 SP more. Once a round, may reroll one of your dice, even a rerolled one.",
  strikeForce:
    "For a fleet of two ships. Each round, one may take a free action from its bar, and one uncloaked ship may add an attack or defense die in Combat.",
  rerollToken: "Once a game, may reroll one of your dice as you modify them, even a rerolled one.",
};
