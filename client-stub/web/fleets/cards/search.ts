import { classOf } from "../../../../shared/catalog/classes.ts";
import { displayName } from "../../../../shared/catalog/describe.ts";
import { summaryOf } from "../../../../shared/catalog/summaries/index.ts";
import type { Card } from "../../../../shared/catalog/types.ts";
import { nameKey } from "../../../../shared/fleet/import/name-key.ts";

/** An empty field lets every card through. */
export interface Filter {
  readonly words: string;
  readonly faction: string;
  readonly type: string;
}

function holdsAll(text: string, words: readonly string[]): boolean {
  const keys = text.split(/\s+/).map(nameKey).join(" ");
  return words.every((word) => keys.includes(word));
}

/** Keeps the order, except that cards found by their name come before those found by their class or ability. */
export function search<Item extends { readonly card: Card }>(items: readonly Item[], filter: Filter): Item[] {
  const words = filter.words.split(/\s+/).map(nameKey);
  const isNamed = ({ card }: Item): number => Number(holdsAll(displayName(card), words));
  const textOf = (card: Card): string =>
    [displayName(card), card.type === "ship" ? classOf(card).name : "", summaryOf(card.id)].join(" ");
  return items
    .filter(({ card }) => !filter.type || card.type === filter.type)
    .filter(({ card }) => !filter.faction || card.factions.some((faction) => faction === filter.faction))
    .filter(({ card }) => holdsAll(textOf(card), words))
    .toSorted((first, second) => isNamed(second) - isNamed(first));
}
