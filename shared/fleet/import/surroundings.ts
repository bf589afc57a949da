import type { Reading } from "./card-line.ts";
import { at, quoted, type Draft } from "./draft.ts";
import type { Line } from "./lines.ts";
import { resemblesShip } from "./nearest.ts";

type CardsLine = Extract<Line, { kind: "cards" }>;
type Role = "ship" | "resource" | "flagship" | "carried" | "unknown";

const LONGEST_HEADING = 20;
/** A title may end in a fleet's points, which no single card comes near. */
const CARD_COST_AT_END = /(?:^|\D)(?:[1-4]?\d) ?(?:sp|pts?|points?)?[)\]]?(?: ?\([^()]*\))?$/i;
const SPACED_COST = /[-–—([] ?\d/;
const SPACE_DOCK_TOTAL = /^total \(\d+\)$/i;
const ID_LIKE = /^(?:[a-z]{1,3}\d{3}[a-z]?|\d{4})$/i;

export function roleOf({ matches, type }: Reading): Role {
  const types = (matches.cards.length > 0 ? matches.cards : matches.later).map((card) => card.type);
  const first = type && types.includes(type) ? type : types[0];
  if (first === undefined) return "unknown";
  return first === "ship" || first === "resource" || first === "flagship" ? first : "carried";
}

function opensList(line: Line): boolean {
  const first = line.kind === "cards" ? line.readings[0] : undefined;
  return first !== undefined && ["ship", "resource", "flagship"].includes(roleOf(first));
}

/** Whether a line above the first ship is more likely a card, mistyped or out of place, than a title. */
function looksLikeCard({ text, readings }: CardsLine, next: Line | undefined): boolean {
  if (ID_LIKE.test(text) || text.includes("|") || (SPACED_COST.test(text) && CARD_COST_AT_END.test(text))) return true;
  const card = readings.length === 1 ? readings[0]?.matches.cards[0] : undefined;
  // "Klingon" is a generic captain, but above a list it is a title.
  return card ? card.cost > 0 && next?.kind !== "blank" : resemblesShip(text);
}

/** Turns the lines above the list into its name. Nothing is dropped without a note. */
export function takeHeading(lines: readonly Line[], draft: Draft): Line[] {
  const start = lines.findIndex(opensList);
  const heading = lines.slice(0, Math.min(Math.max(start, 0), LONGEST_HEADING));
  const firstCard = heading.findIndex((line, index) => line.kind === "cards" && looksLikeCard(line, lines[index + 1]));
  const titles = new Set(
    heading.slice(0, firstCard < 0 ? undefined : firstCard).filter(({ kind }) => kind === "cards"),
  );
  for (const title of titles) {
    draft.notes.push(at(title, `Read ${quoted(title.text)} as ${draft.name ? "a remark" : "the title"}.`));
    draft.name ||= title.text;
  }
  return lines.filter((line) => !titles.has(line));
}

/** Space Dock prints free-form notes between the last ship and its fleet total, and posts go on after a total. */
export function takeRemarks(lines: readonly Line[], draft: Draft): Line[] {
  const fleetTotal = lines.findLastIndex(({ kind }) => kind === "fleetTotal");
  const end = fleetTotal >= 0 ? fleetTotal : lines.findIndex(({ kind }) => kind === "footer");
  // A total above the list is part of its heading.
  if (end < 0 || end < lines.findIndex(opensList)) return [...lines];
  const lastShipTotal = lines.findLastIndex(({ text }) => SPACE_DOCK_TOTAL.test(text));
  const start = lastShipTotal >= 0 ? lastShipTotal : end;
  let [inBlock, afterOpener] = [false, false];
  return lines.filter((line, index) => {
    if (index <= start) return true;
    if (line.kind === "blank") inBlock = false;
    if (line.kind !== "cards") return true;
    inBlock ||= line.readings.length === 1 && opensList(line);
    afterOpener ||= inBlock;
    const known = line.readings.every((reading) => roleOf(reading) !== "unknown");
    if (inBlock || (afterOpener && known) || /^resource\b/i.test(line.text)) return true;
    draft.notes.push(at(line, `Read ${quoted(line.text)} as a remark.`));
    return false;
  });
}
