import { cardById } from "../catalog/cards.ts";
import type { Fleet } from "./fleet.ts";

/** The fleet's cost in squadron points, which decides initiative. */
export function fleetTotal(fleet: Fleet): number {
  return fleet.ships.flatMap(({ ship, cards }) => [ship, ...cards]).reduce((sum, id) => sum + cardById(id).cost, 0);
}
