export const ORDERS = ["unitedForce", "strikeForce"] as const;
export type Order = (typeof ORDERS)[number];

/** What a format may allow a fleet besides the cards of the catalog. Each is dealt as a card of the fleet. */
export const EXTRA_NAMES = { unitedForce: "United Force", strikeForce: "Strike Force", rerollToken: "Reroll token" };

export type Extra = keyof typeof EXTRA_NAMES;

export function extrasOf({ order, rerollToken }: { order?: Order; rerollToken?: boolean }): Extra[] {
  return [...(order ? [order] : []), ...(rerollToken ? ["rerollToken" as const] : [])];
}
