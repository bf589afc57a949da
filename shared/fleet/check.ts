import { findCard } from "../catalog/cards.ts";
import { displayName, typeName } from "../catalog/describe.ts";
import { FLAGSHIP, FLEET_CAPTAIN } from "../catalog/resources.ts";
import type { BoosterId } from "../catalog/sets.ts";
import { whyInert } from "../catalog/status.ts";
import type { CardType } from "../catalog/types.ts";
import type { Fleet } from "./fleet.ts";
import { FORMATS, type Format } from "./formats.ts";
import { fleetWideProblems } from "./legality/fleet-wide.ts";
import { formatProblems } from "./legality/format.ts";
import { extraProblems } from "./legality/orders.ts";
import { broken, type Problem } from "./legality/problem.ts";
import { shipProblems } from "./legality/ship.ts";
import { loadoutOf } from "./loadout.ts";
import { priceFleet, type PricedFleet } from "./price.ts";

export type { Problem };

export interface Verdict {
  readonly legal: boolean;
  readonly problems: readonly Problem[];
  /** Legal, but probably not what the player wants. */
  readonly warnings: readonly string[];
  /** Empty when the fleet holds an id that cannot be priced. */
  readonly price: PricedFleet;
}

const UNPRICED: PricedFleet = { ships: [], resources: [], sideboard: [], total: 0 };

function idProblems(ids: readonly string[], place: string, fits: (type: CardType) => boolean): Problem[] {
  return ids.flatMap((id) => {
    const card = findCard(id);
    if (!card) return broken([], `No card of this event has the id "${id}".`);
    return fits(card.type)
      ? []
      : broken([card], `${displayName(card)} is a ${typeName(card.type)} card and cannot be ${place}.`);
  });
}

function unusableIds({ ships, resources = [], sideboard = [] }: Fleet): Problem[] {
  const hulls = ships.map(({ ship }) => ship);
  const carried = [...ships.flatMap(({ cards }) => cards), ...sideboard];
  return [
    ...idProblems(hulls, "a ship", (type) => type === "ship"),
    ...idProblems(carried, "carried", (type) => type !== "ship" && type !== "resource"),
    ...idProblems(resources, "a resource", (type) => type === "resource"),
  ];
}

function warningsAbout({ ships, resources, sideboard }: PricedFleet): string[] {
  const cards = [...ships.flatMap((ship) => [ship.ship, ...ship.cards]), ...sideboard].map(({ card }) => card);
  const inert = [...new Set(cards)].flatMap((card) => {
    const reason = whyInert(card);
    return reason ? `The ability of ${card.name} does nothing in this scenario. ${reason}` : [];
  });
  const unassigned = resources
    .filter(({ card, cost }) => cost > 0 && [FLAGSHIP, FLEET_CAPTAIN].includes(card.id))
    .map(({ card }) => `The ${card.name} resource is paid for, but no ship carries one of its cards.`);
  return [...inert, ...unassigned];
}

/**
 * Prices a fleet and lists everything wrong with it. It takes anything that `fleetSchema` accepts, so a server
 * can call it on what a client sent. `booster` is the one dealt to this player, in a format that deals one.
 */
export function checkFleet(fleet: Fleet, format: Format = FORMATS.open, booster?: BoosterId): Verdict {
  const unusable = unusableIds(fleet);
  if (unusable.length > 0) return { legal: false, problems: unusable, warnings: [], price: UNPRICED };
  const loadouts = fleet.ships.map(loadoutOf);
  const price = priceFleet(fleet, format.prices);
  const problems = [
    ...loadouts.flatMap(shipProblems),
    ...fleetWideProblems(loadouts, price),
    ...extraProblems(fleet, loadouts, format),
    ...formatProblems(price, format, booster, format.orders ? fleet.order : undefined),
  ];
  return { legal: problems.length === 0, problems, warnings: warningsAbout(price), price };
}
