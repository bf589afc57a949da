import { cardById, CARDS } from "../../catalog/cards.ts";
import { classOf } from "../../catalog/classes.ts";
import aliases from "../../catalog/data/aliases.json" with { type: "json" };
import laterRows from "../../catalog/data/later-cards.json" with { type: "json" };
import { displayName } from "../../catalog/describe.ts";
import { LATER_CLASSES } from "../../catalog/later-classes.ts";
import { SIDEBOARD } from "../../catalog/resources.ts";
import type { Card, ShipCard } from "../../catalog/types.ts";
import type { LaterCard, Matches } from "./draft.ts";
import { nameKey } from "./name-key.ts";

type Index = Map<string, { cards: Card[]; later: LaterCard[] }>;

export const NO_MATCHES: Matches = { cards: [], later: [] };

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  [SIDEBOARD]: ["Sideboard"],
  "1025": ["Deep Space Nine", "DS9"],
  interceptor_5_71445: ["Interceptor Five"],
  u_s_s_yaeger_u_s_s_yaeger: ["U.S.S. Yaeger"],
};

const REGISTRY_PREFIX = /^(?:[A-Z]\.){3} /;

/** "Cardassian Keldon Class" is also written "Keldon Class", "Cardassian Keldon" and "Keldon". */
function classNames(name: string): string[] {
  const names = [name, name.replace(/^(?:Cardassian|Kazon|Federation) (?=\S+ Class)/, "")];
  return names.flatMap((each) => [each.replace(/ Class$/, ""), each.replace(/(?: Class)?$/, " Class")]);
}

export function classNamesOf(ship: ShipCard): string[] {
  const { id, name } = classOf(ship);
  // The refit shares its printed class name with the original, and only its id says otherwise.
  return [...classNames(name), ...(id.includes("refit") ? classNames("Constitution Refit Class") : [])];
}

function namesOf(card: Card): string[] {
  const names = [card.name, displayName(card)];
  if (card.type === "ship" && !card.unique) {
    return [...names, ...classNamesOf(card).filter((name) => name.includes(" "))];
  }
  if (card.type === "captain" && card.cost === 0) return [...names, `${card.name} Captain`];
  return [...names, ...(OTHER_NAMES[card.id] ?? [])];
}

/** Short forms that count only where they are not another card's real name: Valdore stays a captain. */
function nicknamesOf(card: Card): string[] {
  if (card.type !== "ship") return [];
  return card.unique ? [card.name.replace(REGISTRY_PREFIX, "")] : classNamesOf(card);
}

function entry(index: Index, key: string): { cards: Card[]; later: LaterCard[] } {
  return index.getOrInsertComputed(key, () => ({ cards: [], later: [] }));
}

function addCard(index: Index, keys: readonly string[], card: Card): void {
  for (const { cards } of keys.map((key) => entry(index, key))) if (!cards.includes(card)) cards.push(card);
}

function addLater(index: Index, keys: readonly string[], card: LaterCard): void {
  for (const key of new Set(keys)) entry(index, key).later.push(card);
}

const byId: Index = new Map();
const byName: Index = new Map();
const lowerCase = (id: string): string => id.toLowerCase();

for (const card of CARDS) {
  addCard(byId, [lowerCase(card.id)], card);
  addCard(byName, namesOf(card).map(nameKey), card);
}
for (const { id, utopia, retired = [], name } of aliases) {
  addCard(byId, [...retired, ...(utopia ? [utopia] : [])].map(lowerCase), cardById(id));
  if (name) addCard(byName, [nameKey(name)], cardById(id));
}
// Named ships go first, so that "Defiant" is the U.S.S. Defiant and not her class.
for (const unique of [true, false]) {
  const taken = new Set(byName.keys());
  for (const card of CARDS.filter((each) => each.unique === unique)) {
    const keys = nicknamesOf(card).map(nameKey);
    addCard(
      byName,
      keys.filter((key) => !taken.has(key)),
      card,
    );
  }
}
for (const [name = "", type = "", released, ...ids] of laterRows) {
  const card = { name, type, released };
  addLater(byId, ids.map(lowerCase), card);
  addLater(byName, [nameKey(name), nameKey(name.replace(REGISTRY_PREFIX, ""))], card);
}
for (const name of LATER_CLASSES) {
  const names = classNames(name).filter((each) => each.includes(" "));
  addLater(byName, names.map(nameKey), { name, type: "ship" });
}

/** Takes a Space Dock id, retired or not, or a Utopia id of either generation, with or without its "type:". */
export function lookUpId(id: string): Matches {
  const found = byId.get(lowerCase(id.slice(id.indexOf(":") + 1).trim())) ?? NO_MATCHES;
  // Utopia gives a straight reprint the id of the original.
  return found.cards.length > 0 ? { cards: found.cards, later: [] } : found;
}

export function lookUpName(key: string): Matches | undefined {
  return byName.get(key);
}

export function allNames(): Iterable<[string, Matches]> {
  return byName;
}
