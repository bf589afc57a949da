import { cardById, shipCardById } from "../catalog/cards.ts";
import type { CaptainCard, Card, Faction, ShipCard } from "../catalog/types.ts";
import type { FleetShip } from "./fleet.ts";

/** A ship with everything aboard, as the building rules see it. */
export interface Loadout {
  readonly ship: ShipCard;
  readonly cards: readonly Card[];
  readonly captain: CaptainCard | undefined;
  /** An Independent flagship adds its faction to the ship's. */
  readonly factions: readonly Faction[];
  /** An Independent fleet captain adds its faction to the captain's. */
  readonly captainFactions: readonly Faction[];
  readonly hull: number;
}

export function isIndependent(card: Card): boolean {
  return card.factions.includes("independent");
}

export function shareFaction(first: readonly Faction[], second: readonly Faction[]): boolean {
  return first.some((faction) => second.includes(faction));
}

export function sharesShipFaction(card: Card, { captain, captainFactions, factions }: Loadout): boolean {
  return shareFaction(card === captain ? captainFactions : card.factions, factions);
}

export function loadout(ship: ShipCard, cards: readonly Card[]): Loadout {
  const captain = cards.find((card): card is CaptainCard => card.type === "captain");
  const flagship = cards.find((card) => card.type === "flagship");
  const fleetCaptain = cards.find((card) => card.type === "fleetCaptain");
  const addedBy = (card: Card | undefined): readonly Faction[] => (card && isIndependent(card) ? card.factions : []);
  return {
    ship,
    cards,
    captain,
    factions: [...ship.factions, ...addedBy(flagship)],
    captainFactions: captain ? [...captain.factions, ...addedBy(fleetCaptain)] : [],
    hull: ship.hull + (flagship?.hull ?? 0),
  };
}

export function loadoutOf({ ship, cards }: FleetShip): Loadout {
  return loadout(shipCardById(ship), cards.map(cardById));
}
