import type { Fleet } from "./fleet.ts";
import type { PriceList } from "./formats.ts";
import { priceFleet } from "./price.ts";

/** The fleet's cost in squadron points, which decides initiative. */
export function fleetTotal(fleet: Fleet, prices: PriceList = "2014"): number {
  return priceFleet(fleet, prices).total;
}
