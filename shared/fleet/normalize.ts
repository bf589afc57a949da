import { cardById } from "../catalog/cards.ts";
import { resourceBehind, SIDEBOARD } from "../catalog/resources.ts";
import { MAX_NAME_LENGTH, type Fleet } from "./fleet.ts";

const LEADING_TYPES = ["flagship", "captain"];

function inOrder(ids: readonly string[]): string[] {
  const rank = (id: string): number => LEADING_TYPES.indexOf(cardById(id).type);
  return ids.toSorted((first, second) => rank(second) - rank(first));
}

/** The resources that a fleet names, and those it needs for its flagship, fleet captain, squadron or sideboard. */
export function resourcesOf(fleet: Fleet): string[] {
  const inUse = fleet.ships.flatMap(({ ship, cards }) => [ship, ...cards]).map(cardById);
  const needed = inUse.flatMap((card) => resourceBehind(card) ?? []);
  return [...new Set([...(fleet.resources ?? []), ...needed, ...(fleet.sideboard?.length ? [SIDEBOARD] : [])])];
}

/**
 * The one way to write a fleet, which imports and the builder both produce: each captain first and a flagship
 * second, resources spelled out, squadrons last among the ships, and no empty optional fields.
 */
export function normalizeFleet(fleet: Fleet): Fleet {
  const resources = resourcesOf(fleet).toSorted();
  const sideboard = inOrder(fleet.sideboard ?? []);
  const squadrons = resources.map(cardById).flatMap((card) => (card.type === "resource" && card.squadron) || []);
  const ships = fleet.ships.map(({ ship, cards }) => ({ ship, cards: inOrder(cards) }));
  const flown = squadrons.flatMap((squadron) => {
    const listed = ships.filter(({ ship }) => ship === squadron);
    return listed.length > 0 ? listed : [{ ship: squadron, cards: [] }];
  });
  return {
    name: fleet.name.replaceAll(/\s+/g, " ").trim().slice(0, MAX_NAME_LENGTH).trimEnd(),
    ships: [...ships.filter(({ ship }) => !squadrons.includes(ship)), ...flown],
    ...(resources.length > 0 && { resources }),
    ...(sideboard.length > 0 && { sideboard }),
    ...(fleet.order && { order: fleet.order }),
    ...(fleet.rerollToken && { rerollToken: true }),
  };
}
