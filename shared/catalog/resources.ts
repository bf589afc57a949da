import { CARDS } from "./cards.ts";
import type { Card, ResourceCard } from "./types.ts";

export const SIDEBOARD = "4003";
export const FLAGSHIP = "4004";
export const FLEET_CAPTAIN = "fleet_captain_collectiveop2";

export const RESOURCES: readonly ResourceCard[] = CARDS.filter((card) => card.type === "resource");

/** The id of the resource that a card comes with: a flagship option, a fleet captain option or a squadron. */
export function resourceBehind(card: Card): string | undefined {
  if (card.type === "flagship") return FLAGSHIP;
  if (card.type === "fleetCaptain") return FLEET_CAPTAIN;
  return card.type === "ship" ? RESOURCES.find(({ squadron }) => squadron === card.id)?.id : undefined;
}

export function isSquadron(card: Card): boolean {
  return card.type === "ship" && resourceBehind(card) !== undefined;
}
