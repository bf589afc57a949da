import type { Card, CardType, Faction } from "../../catalog/types.ts";
import type { Fleet } from "../fleet.ts";

/** A card from after the event, of which we know little more than the name. */
export interface LaterCard {
  readonly name: string;
  readonly type: string;
  /** Year and month. */
  readonly released?: string;
}

/** Everything that a name or an id could mean. */
export interface Matches {
  readonly cards: readonly Card[];
  readonly later: readonly LaterCard[];
}

export interface Place {
  /** "Line 4" in text; "Ship 2, card 3" in a file without lines. */
  readonly where: string;
  readonly line?: number;
}

export interface Message extends Place {
  readonly message: string;
}

export interface Stated extends Place {
  readonly cost: number;
}

/** One reference to a card, with whatever the input says that could tell it from its namesakes. */
export interface Mention extends Place {
  /** The id of the question about it, should there be one. */
  readonly key: string;
  readonly text: string;
  readonly matches: Matches;
  readonly cost?: number;
  readonly overriddenCost?: number;
  readonly skill?: number;
  readonly type?: CardType;
  readonly factions?: readonly Faction[];
  readonly remarks?: readonly string[];
}

export interface DraftShip {
  readonly ship: Mention;
  readonly cards: Mention[];
  total?: Stated;
}

/** A fleet as the input wrote it. Every reader fills one in, and one resolver turns it into cards. */
export interface Draft extends Pick<Fleet, "order" | "rerollToken"> {
  name: string;
  readonly ships: DraftShip[];
  readonly resources: Mention[];
  readonly sideboard: Mention[];
  total?: Stated;
  readonly notes: Message[];
  readonly errors: Message[];
}

export const WHOLE_FLEET: Place = { where: "Fleet" };

export function emptyDraft(name = ""): Draft {
  return { name, ships: [], resources: [], sideboard: [], notes: [], errors: [] };
}

export function at({ where, line }: Place, message: string): Message {
  return { where, ...(line !== undefined && { line }), message };
}

export function refusal(message: string): Draft {
  return { ...emptyDraft(), errors: [at({ where: "Input" }, message)] };
}

const LONGEST_QUOTE = 60;

export function quoted(text: string): string {
  const start = text.slice(0, LONGEST_QUOTE).replaceAll(/[\s\p{Cc}]+/gu, " ");
  return `"${start}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/** How to quote a card that the input gives by id. */
export function withId(title: string | null | undefined, id: string): string {
  return title ? `${title}, id ${id}` : id;
}

export function extraPointsNote(place: Place, points: number): Message {
  return at(place, `${points} extra points are left out of the total.`);
}
