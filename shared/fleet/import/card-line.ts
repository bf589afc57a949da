import { FACTIONS, type CardType, type Faction } from "../../catalog/types.ts";
import { withId, type Matches, type Mention } from "./draft.ts";
import { lookUpId, lookUpName, NO_MATCHES } from "./lookup.ts";
import { nameKey } from "./name-key.ts";

/** What one piece of a line says about a card. */
export interface Reading extends Omit<Mention, "key" | "where" | "line"> {
  readonly copies: number;
}

type Found = Details & { readonly matches: Matches };
type Details = Pick<Mention, "cost" | "overriddenCost" | "skill" | "type" | "remarks">;

const TYPE_WORDS: ReadonlyMap<string, CardType> = new Map([
  ...(["ship", "captain", "admiral", "talent", "crew", "weapon", "tech", "resource", "flagship"] as const).flatMap(
    (type) => [[type, type] as const, [`${type}s`, type] as const],
  ),
  ["cap", "captain"],
  ["capt", "captain"],
  ["cpt", "captain"],
  ["adm", "admiral"],
  ["elite", "talent"],
  ["elitetalent", "talent"],
  ["borgupgrade", "borg"],
  ["fleetcaptain", "fleetCaptain"],
]);

export function typeCalled(word: string): CardType | undefined {
  return TYPE_WORDS.get(nameKey(word));
}

const LONGEST_NAME_IN_WORDS = 12;
const WORD = /[\p{L}\p{N}]+/gu;
const UNIT = String.raw`(?:sp|pts?|points?|squadron points)\b\.?`;
const COST = new RegExp(String.raw`^(?:cost:? ?)?\+?(\d{1,3}) ?(?:${UNIT})?(?: overridden to (\d+))?$`, "i");
const SUM = new RegExp(String.raw`^(\d+) ?\+ ?(\d+) ?(?:${UNIT})?$`, "i");
const SKILL = /^(?:captain )?(?:skill|cs):? ?(\d+)$/i;
/** A bracketed remark, a skill, a cost, or a word that is none of those. */
const TAIL_PART = new RegExp(
  String.raw`\[([^\]]*)\]|\(((?:[^()]|\([^()]*\))*)\)|((?:skill|cs):? ?\d+|\d+(?: ?\+ ?\d+)? ?(?:${UNIT})?)|\p{L}+`,
  "giu",
);
const LEADING_COPIES = /^(\d{1,2}) ?[x×] /i;
const TRAILING_COPIES = /[ (][x×] ?(\d{1,2})\b\)?/i;
const LEADING_COST = new RegExp(String.raw`^[[(]?(\d+) ?(?:${UNIT})?[\])]?\W+`, "i");
const COMMAND_LABEL = /^(flagship|fleet captain)\W+/i;
const LABEL = /^(fleet captain|elite talent|[a-z]+)\b\W+/i;

/** Reads what follows a name. Words outside brackets mean that the name was not the whole of it. */
function readTail(tail: string): Details | undefined {
  const details: { -readonly [Key in keyof Details]: Details[Key] } = {};
  const costs: number[] = [];
  const remarks: string[] = [];
  for (const [, square, round, bare] of tail.matchAll(TAIL_PART)) {
    const part = (square ?? round ?? bare)?.trim();
    if (part === undefined) return undefined;
    const [cost, sum, skill, type] = [COST.exec(part), SUM.exec(part), SKILL.exec(part), typeCalled(part)];
    if (cost?.[2]) details.overriddenCost = Number(cost[2]);
    if (cost) costs.push(Number(cost[1]));
    else if (sum) costs.push(Number(sum[1]) + Number(sum[2]));
    else if (skill) details.skill = Number(skill[1]);
    else if (type) details.type = type;
    else if (bare) return undefined;
    else if (part) remarks.push(part);
  }
  // Utopia writes "Jean-Luc Picard 9 (Captain) [6]", and players write "Picard 9 (6)".
  if (costs.length > 1 || (details.type === "captain" && /^ ?\d+ \(captain\)/i.test(tail)))
    details.skill ??= costs.shift();
  return { ...details, cost: costs.at(-1), remarks };
}

/** Tries the longest run of leading words first, so that "Borg Sphere 4270" is not a Borg Sphere at 4270 SP. */
function readName(text: string, suffix = ""): Found | undefined {
  const words = [...text.matchAll(WORD).take(LONGEST_NAME_IN_WORDS)];
  for (const word of words.toReversed()) {
    const end = word.index + word[0].length;
    const matches = lookUpName(nameKey(text.slice(0, end) + suffix));
    const details = matches && readTail(text.slice(end));
    if (matches && details && (details.cost ?? 0) < 100) return { matches, ...details };
  }
  return undefined;
}

/** "Flagship: Klingon" is the Klingon Flagship, and neither the bare resource nor the generic Klingon captain. */
function readNameOrCommand(text: string): Found | undefined {
  const [label, command] = COMMAND_LABEL.exec(text) ?? [];
  return (label ? readName(text.slice(label.length), command) : undefined) ?? readName(text);
}

/** Labels can stack, as in "Upgrade: Crew: Worf". */
function readLabelled(text: string, labelsLeft = 2): Found | undefined {
  const [label = "", word = ""] = LABEL.exec(text) ?? [];
  const type = typeCalled(word);
  if (!type && !/^(?:upgrades?|generic|borg)$/i.test(word)) return undefined;
  const rest = text.slice(label.length);
  const found = readNameOrCommand(rest) ?? (labelsLeft > 1 ? readLabelled(rest, labelsLeft - 1) : undefined);
  // "Resource:" also introduces flagships and squadrons.
  return found && { ...found, type: found.type ?? (type === "resource" ? undefined : type) };
}

function readCostFirst(text: string): Found | undefined {
  const lead = LEADING_COST.exec(text);
  const rest = text.slice(lead?.[0].length);
  const found = lead && (readNameOrCommand(rest) ?? readLabelled(rest));
  return found ? { ...found, cost: found.cost ?? Number(lead[1]) } : undefined;
}

function readId(text: string): Found | undefined {
  const matches = lookUpId(text);
  return matches === NO_MATCHES ? undefined : { matches };
}

function readCard(line: string): Reading | undefined {
  const count = LEADING_COPIES.exec(line) ?? TRAILING_COPIES.exec(line);
  const text = count ? line.replace(count[0], " ").trim() : line;
  const found = readNameOrCommand(text) ?? readLabelled(text) ?? readId(text) ?? readCostFirst(text);
  return found && { ...found, text: line, copies: Math.max(1, Number(count?.[1] ?? 1)) };
}

/** Separators between cards on one line, unless they are inside brackets. */
const SEPARATOR = /(?:[,;]|:(?= )| \+ (?!\d)| w\/| with | and | & | \/ )(?![^()[\]]*[)\]])/i;

/** Reads a line of one card or several. A name that matches nothing still gets a reading, with no matches. */
export function readCards(line: string): Reading[] {
  const unknown = (text: string): Reading => ({ text, matches: NO_MATCHES, copies: 1 });
  const whole = readCard(line);
  if (whole) return [whole];
  const parts = line
    .split(SEPARATOR)
    .map((part) => part.trim())
    .filter((part) => part !== "" && !typeCalled(part) && !/^upgrades?$/i.test(part));
  const readings = parts.map((part) => readCard(part) ?? unknown(part));
  return readings.some(({ matches }) => matches !== NO_MATCHES) ? readings : [unknown(line)];
}

const PIPE_ROW = /^(?:ships|captains|upgrades|resources|sideboard|flagships?) ?\|([^|]*)\|(.*)$/i;
const TABLE_ROW = /^(Ship|Cap|[A-Z]) +(.+) ([A-Z]) (\d+)$/;

/** Space Dock's "Ships|title|id" form, where a row with neither is an empty slot. */
export function readPipeRow(line: string): Reading[] | undefined {
  const [row, title = "", id = ""] = PIPE_ROW.exec(line) ?? [];
  if (row === undefined) return undefined;
  if (id.trim()) return [{ text: withId(title.trim(), id.trim()), matches: lookUpId(id), copies: 1 }];
  return title.trim() ? readCards(title) : [];
}

/** Space Dock's table: a type code, the title, the faction's initial and the printed cost. */
export function readTableRow(line: string): Reading[] | undefined {
  const [, code = "", title, initial = "", cost] = TABLE_ROW.exec(line) ?? [];
  const reading = title === undefined ? undefined : readCard(title);
  if (!reading) return undefined;
  const factions: Faction[] = FACTIONS.filter((faction) => faction.startsWith(initial.toLowerCase()));
  return [{ ...reading, type: code === "C" ? "crew" : typeCalled(code), factions, cost: Number(cost) }];
}
