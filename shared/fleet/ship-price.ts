import { isUpgrade } from "../catalog/cards.ts";
import { displayName } from "../catalog/describe.ts";
import type { Card, ShipCard } from "../catalog/types.ts";
import { ruleOf } from "./cards/index.ts";
import { upgrades, type Discount, type FixedCost } from "./cards/vocabulary.ts";
import type { PriceList } from "./formats.ts";
import { shareFaction, sharesShipFaction, type Loadout } from "./loadout.ts";
import { slotsOf } from "./slots.ts";

export interface Adjustment {
  readonly reason: string;
  readonly amount: number;
}

/** `printed` and the adjustments add up to `cost`. */
export interface PricedCard {
  readonly card: Card;
  readonly printed: number;
  readonly adjustments: readonly Adjustment[];
  readonly cost: number;
  /** Bought in secret, by James T. Kirk or Tahna Los. */
  readonly faceDown: boolean;
}

export interface PricedShip {
  readonly ship: PricedCard;
  /** In the order of the ship's `cards`. */
  readonly cards: readonly PricedCard[];
  readonly cost: number;
}

/** A change to other cards' prices, with the card that makes it. */
export interface Offer {
  readonly source: Card;
  readonly terms: Discount | FixedCost;
}

const FACTION_PENALTY = 1;
const ADMIRAL_PENALTY = 3;
const FREE_TALENT: FixedCost = { of: upgrades("talent"), cost: 0, upTo: 1 };

export function sumOf(items: readonly { readonly cost: number }[]): number {
  return items.reduce((sum, { cost }) => sum + cost, 0);
}

export function priced(card: Card, adjustments: readonly Adjustment[] = [], printed = card.cost): PricedCard {
  const cost = adjustments.reduce((sum, { amount }) => sum + amount, printed);
  return { card, printed, adjustments: adjustments.filter(({ amount }) => amount !== 0), cost, faceDown: false };
}

/** "5 printed, +1 faction penalty". */
export function explainPrice({ printed, adjustments }: PricedCard): string {
  const changes = adjustments.map(({ amount, reason }) => `${amount > 0 ? "+" : ""}${amount} ${reason}`);
  return [`${printed} printed`, ...changes].join(", ");
}

export function printedCost(ship: ShipCard, prices: PriceList): number {
  return prices === "later" ? (ship.laterCost ?? ship.cost) : ship.cost;
}

/** The discounts that reach every ship, given all the cards aboard the fleet. */
export function fleetWideOffers(cards: readonly Card[]): Offer[] {
  return [...new Set(cards)].flatMap((source) => {
    const terms = ruleOf(source).discount;
    return terms?.fleetWide ? [{ source, terms }] : [];
  });
}

/** A captain with a talent icon may leave the fleet captain's extra talent slot empty to get one talent free. */
function freeTalent(loadout: Loadout): Offer[] {
  const source = loadout.cards.find((card) => card.type === "fleetCaptain");
  if (!source?.slots.includes("talent") || !loadout.captain?.talentSlots) return [];
  const room = slotsOf(loadout).filter((slot) => slot === "talent").length;
  return loadout.cards.filter(FREE_TALENT.of).length < room ? [{ source, terms: FREE_TALENT }] : [];
}

function ownOffers(loadout: Loadout): Offer[] {
  const printed = [loadout.ship, ...loadout.cards].flatMap((source) => {
    const { discount, fixesCost } = ruleOf(source);
    return [fixesCost, discount?.fleetWide ? undefined : discount].flatMap((terms) => (terms ? { source, terms } : []));
  });
  return [...printed, ...freeTalent(loadout)];
}

function factionPenalty(card: Card, loadout: Loadout): number {
  if (card.type === "admiral") return shareFaction(card.factions, loadout.factions) ? 0 : ADMIRAL_PENALTY;
  if (!isUpgrade(card) && (card.type !== "captain" || card.cost === 0)) return 0;
  const exempt =
    sharesShipFaction(card, loadout) ||
    ruleOf(card).atHomeOn?.holds(loadout) ||
    loadout.cards.some((other) => ruleOf(other).waivesPenaltyOf?.(card));
  return exempt ? 0 : FACTION_PENALTY;
}

/** Without a ship, as on the sideboard, no card meets its condition. */
export function surcharge(card: Card, loadout?: Loadout): Adjustment[] {
  const rule = ruleOf(card).surcharge;
  if (!rule || (loadout && rule.unless.holds(loadout))) return [];
  return [{ reason: `not on ${rule.unless.wording}`, amount: rule.amount }];
}

function isTiedToModel(card: Card): boolean {
  const { needs = [], surcharge: extra } = ruleOf(card);
  return [...needs, extra?.unless].some((condition) => condition?.about === "model");
}

function covers({ terms }: Offer, card: Card): boolean {
  return terms.of(card) && !("cost" in terms && terms.notIfTiedToModel && isTiedToModel(card));
}

/** The rulings' order: fixed costs, surcharges and penalties, then discounts as suits the player best. */
function priceCard(card: Card, loadout: Loadout, offers: readonly Offer[]): PricedCard {
  const adjustments: Adjustment[] = [];
  let cost = card.cost;
  let faceDown = false;
  const adjust = (adjustment: Adjustment): void => {
    adjustments.push(adjustment);
    cost += adjustment.amount;
  };
  for (const { source, terms } of offers) {
    if (!("cost" in terms)) continue;
    adjust({ reason: displayName(source), amount: terms.cost - cost });
    faceDown ||= terms.faceDown === true;
  }
  surcharge(card, loadout).forEach(adjust);
  adjust({ reason: "faction penalty", amount: factionPenalty(card, loadout) });
  // A discount with a ceiling goes last, when the others may have brought the card under it.
  const discounts = offers
    .flatMap(({ source, terms }) => ("amount" in terms ? { source, ...terms } : []))
    .toSorted((first, second) => (first.costingAtMost ?? 0) - (second.costingAtMost ?? 0));
  for (const { source, amount, costingAtMost = Infinity } of discounts) {
    if (cost <= costingAtMost) adjust({ reason: displayName(source), amount: -Math.min(amount, cost) });
  }
  return { ...priced(card, adjustments), faceDown };
}

export function priceShip(loadout: Loadout, prices: PriceList, fleetWide: readonly Offer[]): PricedShip {
  const offers = [...ownOffers(loadout), ...fleetWide];
  const lines = loadout.cards.map((card) => ({
    card,
    taken: offers.filter((offer) => offer.terms.upTo === undefined && covers(offer, card)),
  }));
  for (const offer of offers.filter(({ terms }) => terms.upTo !== undefined)) {
    const saving = ({ card, taken }: (typeof lines)[number]): number =>
      priceCard(card, loadout, taken).cost - priceCard(card, loadout, [...taken, offer]).cost;
    const best = lines
      .filter(({ card }) => covers(offer, card))
      .map((line) => ({ line, saved: saving(line) }))
      .toSorted((first, second) => second.saved - first.saved || second.line.card.cost - first.line.card.cost);
    for (const { line } of best.slice(0, offer.terms.upTo)) line.taken.push(offer);
  }
  const ship = priced(loadout.ship, [], printedCost(loadout.ship, prices));
  const cards = lines.map(({ card, taken }) => priceCard(card, loadout, taken));
  return { ship, cards, cost: ship.cost + sumOf(cards) };
}
