import { cardById } from "../../../shared/catalog/cards.ts";
import { displayName, typeName } from "../../../shared/catalog/describe.ts";
import type { CardType } from "../../../shared/catalog/types.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import type { Format } from "../../../shared/fleet/formats.ts";
import { capitalized } from "../ui/words.ts";

export function titleOf({ name }: Fleet): string {
  return name.trim() || "Unnamed fleet";
}

export function typeLabel(type: CardType): string {
  return capitalized(typeName(type));
}

/** "U.S.S. Reliant, 2 × Galaxy Class". */
export function rosterOf({ ships }: Fleet): string {
  const byName = Map.groupBy(ships, ({ ship }) => displayName(cardById(ship)));
  return [...byName].map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name)).join(", ") || "No ships";
}

export function limitOf({ limit, boosterLimit }: Format): string {
  return boosterLimit > 0 ? `${limit} + ${boosterLimit} SP` : `${limit} SP`;
}
