import { factionName, typeName } from "../../catalog/describe.ts";
import { CARD_SETS } from "../../catalog/sets.ts";
import { FACTIONS, type Card, type CardSet } from "../../catalog/types.ts";
import { shareFaction } from "../loadout.ts";
import { typeCalled } from "./card-line.ts";
import { at, quoted, type Draft, type LaterCard, type Matches, type Mention } from "./draft.ts";
import { classNamesOf, lookUpId, lookUpName } from "./lookup.ts";
import { nameKey } from "./name-key.ts";

const SHORTEST_SET_NAME = 4;
const SET_KEYS = CARD_SETS.map((set) => ({ set, id: nameKey(set.id), name: nameKey(set.name) }));
const FILLER = /\b(?:from|the|version|expansion|pack|set|booster|generic)\b/gi;

/** Keeps the items that pass, unless none does: a hint that fits nothing must not lose the card. */
export function prefer<Item>(items: readonly Item[], passes: (item: Item) => boolean): readonly Item[] {
  const passing = items.filter(passes);
  return passing.length > 0 ? passing : items;
}

function setsCalled(remark: string): CardSet[] {
  return remark.split(",").flatMap((part) => {
    const key = nameKey(part.replaceAll(FILLER, ""));
    if (key.length < SHORTEST_SET_NAME) return [];
    const loose = SET_KEYS.filter(({ id, name }) => name.includes(key) || key.includes(id));
    // "Voyager" is the whole of "U.S.S. Voyager", and "Enterprise" fits that set better than "Enterprise-E".
    const exact = prefer(loose, ({ id, name }) => id === key || name === key);
    return prefer(exact, ({ id, name }) => id === key || name.endsWith(key)).map(({ set }) => set);
  });
}

/** Applies a fact. If no card of the event fits it but a later one may, the later card is what was meant. */
function applyFact(
  matches: Matches,
  fits: (card: Card) => boolean,
  laterFits: (card: LaterCard) => boolean,
): Matches | undefined {
  const narrowed = { cards: matches.cards.filter(fits), later: matches.later.filter(laterFits) };
  return narrowed.cards.length + narrowed.later.length > 0 ? narrowed : undefined;
}

const never = (): boolean => false;
const always = (): boolean => true;

function applyRemark(matches: Matches, remark: string): Matches | undefined {
  const key = nameKey(remark);
  const identified = lookUpId(remark.replace(/^id /i, ""));
  const ofClass = (card: Card): boolean =>
    card.type === "ship" && classNamesOf(card).some((name) => nameKey(name) === key);
  const ofFaction = (card: Card): boolean => card.factions.some((faction) => nameKey(factionName(faction)) === key);
  const isFaction = FACTIONS.some((faction) => nameKey(faction) === key);
  const named = lookUpName(key);
  const laterShip = named?.cards.length === 0 && named.later.some(({ type }) => type === "ship");
  const sets = isFaction ? [] : setsCalled(remark);
  const laterSet = sets.length > 0 ? sets.every(({ later }) => later) : laterShip;
  return (
    applyFact(
      matches,
      (card) => identified.cards.includes(card),
      (card) => identified.later.includes(card),
    ) ??
    applyFact(matches, (card) => ofClass(card) || ofFaction(card), never) ??
    applyFact(matches, (card) => sets.some(({ id }) => card.sets.includes(id)), laterSet ? always : never)
  );
}

/** Uses what the line itself says (type, skill, class, faction, set or id) to tell namesakes apart. */
export function narrow(mention: Mention, draft: Draft): Matches {
  const { type, skill, factions, remarks = [] } = mention;
  let matches = mention.matches;
  const apply = (narrowed: Matches | undefined, hint: string): void => {
    if (narrowed) matches = narrowed;
    else if (matches.cards.length > 0)
      draft.notes.push(at(mention, `Ignored ${hint}, which fits no card of this name.`));
  };
  if (type) {
    const ofType = (card: Card | LaterCard): boolean => card.type === type || typeCalled(card.type) === type;
    apply(applyFact(matches, ofType, ofType), `the type "${typeName(type)}"`);
  }
  // A Borg captain's skill is its count of drones, which Utopia prints as 0.
  if (skill) {
    const hasSkill = (card: Card): boolean => "skill" in card && card.skill === skill;
    apply(
      applyFact(matches, hasSkill, (card) => card.type === "captain"),
      `skill ${skill}`,
    );
  }
  for (const remark of remarks) apply(applyRemark(matches, remark), quoted(remark));
  return factions
    ? { ...matches, cards: prefer(matches.cards, (card) => shareFaction(card.factions, factions)) }
    : matches;
}
