import { checkFleet } from "../../shared/fleet/check.ts";
import { MAX_SHIPS } from "../../shared/fleet/fleet.ts";
import { resolveFormat } from "../../shared/fleet/formats.ts";

/** The most ships that the format allows, and then as many cards as it allows. */
export function swarm(format) {
  const fleet = { name: "x".repeat(100), ships: [] };
  const tryAdding = (list, item) => {
    list.push(item);
    if (!checkFleet(fleet, resolveFormat(format)).legal) list.pop();
  };
  for (let count = 0; count < MAX_SHIPS; count++) tryAdding(fleet.ships, { ship: "1014", cards: ["2007"] });
  for (const card of ["3022", "shroud_71279"]) for (const { cards } of fleet.ships) tryAdding(cards, card);
  return fleet;
}
