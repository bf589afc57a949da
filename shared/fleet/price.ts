import { cardById } from "../catalog/cards.ts";
import { resourceBehind } from "../catalog/resources.ts";
import type { Fleet } from "./fleet.ts";
import type { PriceList } from "./formats.ts";
import { loadoutOf } from "./loadout.ts";
import { resourcesOf } from "./normalize.ts";
import { fleetWideOffers, priced, priceShip, sumOf, surcharge } from "./ship-price.ts";
import type { PricedCard, PricedShip } from "./ship-price.ts";

export interface PricedFleet {
  readonly ships: readonly PricedShip[];
  readonly resources: readonly PricedCard[];
  /** These count toward the sideboard's own limit, not toward the total. */
  readonly sideboard: readonly PricedCard[];
  readonly total: number;
}

/** Prices any fleet of known cards, legal or not. */
export function priceFleet(fleet: Fleet, prices: PriceList = "2014"): PricedFleet {
  const loadouts = fleet.ships.map(loadoutOf);
  const inUse = loadouts.flatMap(({ ship, cards }) => [ship, ...cards]);
  const fleetWide = fleetWideOffers(inUse);
  const ships = loadouts.map((loadout) => priceShip(loadout, prices, fleetWide));
  const paidWithShips = new Set(inUse.map(resourceBehind));
  const resources = resourcesOf(fleet)
    .map(cardById)
    .map((card) =>
      priced(card, paidWithShips.has(card.id) ? [{ reason: "paid with its ship", amount: -card.cost }] : []),
    );
  const sideboard = (fleet.sideboard ?? []).map(cardById).map((card) => priced(card, surcharge(card)));
  return { ships, resources, sideboard, total: sumOf(ships) + sumOf(resources) };
}
