import { CARDS } from "../catalog/cards.ts";
import type { Card, ShipCard } from "../catalog/types.ts";
import { required } from "../required.ts";
import { shareFaction } from "./loadout.ts";

export const GENERIC_CAPTAINS: readonly Card[] = CARDS.filter((card) => card.type === "captain" && card.cost === 0);

export function soldTogether(first: Card, second: Card): boolean {
  return first.sets.some((set) => second.sets.includes(set));
}

/** The free captain of the ship's faction, by preference the one that came in its box. */
export function genericCaptainFor(ship: ShipCard): Card {
  const ofFaction = GENERIC_CAPTAINS.filter((captain) => shareFaction(captain.factions, ship.factions));
  return required(ofFaction.find((captain) => soldTogether(captain, ship)) ?? ofFaction[0], "generic captain");
}
