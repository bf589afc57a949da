import { displayName } from "../../catalog/describe.ts";
import type { Card } from "../../catalog/types.ts";

export interface Problem {
  /** "incomplete" is mended by adding something, "limit" by spending less, and "rule" by changing a card. */
  readonly kind: "rule" | "limit" | "incomplete";
  readonly message: string;
  /** The index of the ship concerned, if it is about one ship. */
  readonly ship?: number;
  /** The ids of the cards that break a rule. */
  readonly cards?: readonly string[];
}

const lists = new Intl.ListFormat("en-GB");

export function listOf(words: readonly string[]): string {
  return lists.format(words);
}

export function namesOf(cards: readonly Card[]): string {
  return listOf(cards.map(displayName));
}

export function counted(count: number, noun: string): string {
  return `${count === 0 ? "no" : count} ${noun}${count === 1 ? "" : "s"}`;
}

export function broken(cards: readonly Card[], message: string): Problem {
  return { kind: "rule", message, cards: cards.map(({ id }) => id) };
}

/** Numbered, because a fleet can hold several ships of one name. */
export function shipLabel(ship: Card, index: number): string {
  return `Ship ${index + 1} (${displayName(ship)})`;
}
