import type { Card, ShipCard } from "../../catalog/types.ts";
import { required } from "../../required.ts";
import { ruleOf } from "../cards/index.ts";
import { PRICE_LISTS, type PriceList } from "../formats.ts";
import { soldTogether } from "../generic-captain.ts";
import { loadout, shareFaction } from "../loadout.ts";
import { priceShip, printedCost, type Offer } from "../ship-price.ts";
import { overflows, SIDEBOARD_SLOTS, slotsGivenBy, slotsOf } from "../slots.ts";
import type { LaterCard, Mention } from "./draft.ts";
import { prefer } from "./narrow.ts";

/** A mention and the cards it may still mean, best guess first. */
export interface Pick {
  readonly mention: Mention;
  readonly candidates: readonly Card[];
  readonly later: readonly LaterCard[];
}

export interface Surroundings {
  readonly prices: PriceList;
  readonly fleetWide: readonly Offer[];
}

export function taken({ candidates }: Pick): Card {
  return required(candidates[0], "candidate card");
}

function fewest<Item>(items: readonly Item[], count: (item: Item) => number): readonly Item[] {
  const counts = items.map(count);
  const least = Math.min(...counts);
  return items.filter((_, index) => counts[index] === least);
}

/** How many cards lack a slot, and one more if there is no captain. Without a ship, it is the sideboard. */
function misfits(ship: ShipCard | undefined, cards: readonly Card[]): number {
  const slots = ship ? slotsOf(loadout(ship, cards)) : SIDEBOARD_SLOTS;
  const surplus = overflows(cards, slots).reduce((sum, overflow) => sum + overflow.cards.length - overflow.room, 0);
  return surplus + (cards.some(({ type }) => type === "captain") ? 0 : 1);
}

function narrowCard(pick: Pick, ship: ShipCard | undefined, others: readonly Card[], around: Surroundings): Pick {
  const { cost } = pick.mention;
  let candidates = pick.candidates;
  if (candidates.length === 1) return pick;
  if (cost !== undefined) {
    const costHere = (card: Card): number | undefined =>
      ship && priceShip(loadout(ship, [card, ...others]), around.prices, around.fleetWide).cards[0]?.cost;
    const atThatPrice = candidates.filter((card) => costHere(card) === cost);
    const asPrinted = prefer(candidates, (card) => card.cost === cost);
    candidates = atThatPrice.length > 0 && !pick.mention.factions ? atThatPrice : asPrinted;
  }
  candidates = fewest(candidates, (card) => misfits(ship, [...others, card]));
  if (!ship) return { ...pick, candidates };
  candidates = prefer(candidates, (card) => shareFaction(card.factions, ship.factions));
  const rank = (card: Card): number => Number(soldTogether(card, ship));
  return { ...pick, candidates: candidates.toSorted((first, second) => rank(second) - rank(first)) };
}

/** Each card is judged first beside the ones already settled, and then again beside all of them. */
export function narrowCards(picks: readonly Pick[], ship: ShipCard | undefined, around: Surroundings): Pick[] {
  const settled = picks.map((pick) => (pick.candidates.length === 1 ? pick : undefined));
  for (const [index, pick] of [...picks.entries(), ...picks.entries()]) {
    if (pick.candidates.length === 1) continue;
    const others = settled.flatMap((other, position) => (other && position !== index ? taken(other) : []));
    settled[index] = narrowCard(pick, ship, others, around);
  }
  return settled.map((pick) => required(pick, "settled card"));
}

/** Generic ships of one name differ in cost, on either price list, and in their slots. */
export function narrowShip(pick: Pick, cards: readonly Pick[], around: Surroundings): Pick {
  let ships: readonly ShipCard[] = pick.candidates.filter((card) => card.type === "ship");
  const costs = (prices: PriceList) => (ship: ShipCard) => printedCost(ship, prices) === pick.mention.cost;
  const list = [around.prices, ...PRICE_LISTS].find((prices) => ships.some(costs(prices)));
  if (list) ships = ships.filter(costs(list));
  if (ships.length > 1) {
    const aboard = narrowCards(cards, ships[0], around).map(taken);
    ships = fewest(ships, (ship) => misfits(ship, aboard));
  }
  return { ...pick, candidates: ships };
}

/** The Doctor and Vulcan High Command are single cards that the catalog lists once for each choice of slot. */
export function isOneCard({ candidates }: Pick): boolean {
  const [first] = candidates;
  const sameBox = (card: Card): boolean => card.unique && card.sets[0] === first?.sets[0] && card.cost === first?.cost;
  return candidates.every((card) => sameBox(card) && card.type !== "captain" && card.type !== "admiral");
}

function buildingFacts(card: Card): string {
  const hull = card.type === "ship" ? [card.shipClass, card.laterCost ?? card.cost] : slotsGivenBy(card);
  return JSON.stringify([card.type, card.cost, card.factions, card.unique, hull, ruleOf(card)]);
}

/** Whether choosing between the candidates could change the fleet's price or legality. */
export function choiceAffectsPrice({ candidates }: Pick): boolean {
  return new Set(candidates.map(buildingFacts)).size > 1;
}
