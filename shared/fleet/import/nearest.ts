import { distance } from "fastest-levenshtein";
import { displayName } from "../../catalog/describe.ts";
import { allNames } from "./lookup.ts";
import { nameKey } from "./name-key.ts";

const LONGEST_NAME = 48;
const SHORTEST_FRAGMENT = 4;
const MOST_SUGGESTIONS = 3;
/** A later card is offered only when it is clearly the better fit. */
const LATER_HANDICAP = 0.1;

interface Near {
  readonly name: string;
  readonly isShip: boolean;
  /** Edits for each letter. */
  readonly error: number;
  /** Orders suggestions; also low when the text is a part of the name, as "Picard" is. */
  readonly rank: number;
}

function namesNear(text: string): Near[] {
  const wanted = nameKey(text.slice(0, 2 * LONGEST_NAME)).slice(0, LONGEST_NAME);
  const near: Near[] = [];
  for (const [key, { cards, later }] of allNames()) {
    const error = distance(wanted, key) / Math.max(wanted.length, key.length);
    const overlaps = Math.min(wanted.length, key.length) >= SHORTEST_FRAGMENT && key.includes(wanted);
    const rank = (overlaps ? error / 3 : error) + (cards.length > 0 ? 0 : LATER_HANDICAP);
    if (rank > 0.5) continue;
    const name = cards[0] ? displayName(cards[0]) : `${later[0]?.name} (a later card)`;
    near.push({ name, isShip: (cards[0] ?? later[0])?.type === "ship", error, rank });
  }
  return near.toSorted((first, second) => first.rank - second.rank);
}

export function nearestNames(text: string): string[] {
  return [...new Set(namesNear(text).map(({ name }) => name))].slice(0, MOST_SUGGESTIONS);
}

/** Tells a mistyped first ship from a title. */
export function resemblesShip(text: string): boolean {
  return namesNear(text).some(({ isShip, error }) => isShip && error <= 0.2);
}
