import { EXTRA_SUMMARIES } from "../../fleet/orders.ts";
import admirals from "./admirals.json" with { type: "json" };
import borg from "./borg.json" with { type: "json" };
import captains from "./captains.json" with { type: "json" };
import crew from "./crew.json" with { type: "json" };
import flagships from "./flagships.json" with { type: "json" };
import fleetCaptains from "./fleet-captains.json" with { type: "json" };
import resources from "./resources.json" with { type: "json" };
import ships from "./ships.json" with { type: "json" };
import talents from "./talents.json" with { type: "json" };
import tech from "./tech.json" with { type: "json" };
import weapons from "./weapons.json" with { type: "json" };

const summariesById = new Map(
  [
    admirals,
    borg,
    captains,
    crew,
    flagships,
    fleetCaptains,
    resources,
    ships,
    talents,
    tech,
    weapons,
    EXTRA_SUMMARIES,
  ].flatMap((file) => Object.entries<string>(file)),
);

/**
 * What the card with this Space Dock id does, errata included, or undefined if it has no text.
 *
 * A bare "disable" or "discard" means the card itself, and "unshielded" means without active shields.
 * A weapon's dice and range are left out, as they are fields of the card.
 */
export function summaryOf(id: string): string | undefined {
  return summariesById.get(id);
}
