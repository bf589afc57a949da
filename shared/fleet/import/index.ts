import type { PriceList } from "../formats.ts";
import { refusal, type Draft, type Message } from "./draft.ts";
import { readJson } from "./json.ts";
import { readLinks } from "./link.ts";
import { resolve, type ImportedSquad, type Question } from "./resolve.ts";
import { readText } from "./text.ts";

export type { Difference } from "./differences.ts";
export type { ImportedSquad, Message, Question };

export const MAX_INPUT_BYTES = 1_000_000;
export const TOO_LARGE = "This is over 1 MB, which is too large for a fleet.";

const NEAR_NAME_SEARCHES = 20;
/** Chat programs and forums wrap pasted files in these. */
const CODE_FENCE = /^\uFEFF?```\w*|\[\/?code\]/gim;
/** "[b]My fleet[/b]" opens with a bracket too. */
const JSON_START = /^(?:\{|\[\s*[[\]{"]|\[\s*$)/;

export interface ImportOptions {
  /** The chosen card's id for each question's id, from an earlier import of the same input. */
  readonly answers?: Readonly<Record<string, string>>;
  /** The price list against which stated costs are read. */
  readonly prices?: PriceList;
}

function readList(text: string): Draft {
  const draft = readText(text);
  const empty = draft.ships.length + draft.resources.length + draft.errors.length === 0;
  return empty ? refusal("There is no fleet here: no line names a ship.") : draft;
}

function readDrafts(input: string): Draft[] {
  if (input.length > MAX_INPUT_BYTES || new TextEncoder().encode(input).length > MAX_INPUT_BYTES) {
    return [refusal(TOO_LARGE)];
  }
  if (input.includes("\0")) return [refusal("This is not UTF-8 text: save the fleet as plain UTF-8 text.")];
  const unfenced = input.replaceAll(CODE_FENCE, "");
  const text = unfenced.trim();
  if (JSON_START.test(text) || text.includes('"ships":')) return readJson(text);
  const linked = readLinks(text);
  return linked.length > 0 ? linked : [readList(unfenced)];
}

/**
 * Reads a fleet in any supported form. There is one result for each squad in the input, and always at least one.
 * Bad input is reported in `errors`, never thrown.
 */
export function importFleets(input: string, { answers = {}, prices = "2014" }: ImportOptions = {}): ImportedSquad[] {
  const searches = { left: NEAR_NAME_SEARCHES };
  return readDrafts(input).map((draft) => resolve(draft, { answers, prices, searches }));
}

export function formatMessage({ where, message }: Message): string {
  return where === "Input" ? message : `${where}: ${message}`;
}
