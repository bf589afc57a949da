import { BOOSTERS, type BoosterId } from "../../../shared/catalog/sets.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";

export function hasBoosterShip({ ships }: Fleet, booster: BoosterId): boolean {
  return ships.some(({ ship }) => BOOSTERS[booster].cards.some(({ id }) => id === ship));
}
