import { isSquadron } from "../catalog/resources.ts";
import { UPGRADE_TYPES, type Card, type UpgradeType } from "../catalog/types.ts";
import { ruleOf } from "./cards/index.ts";
import type { Loadout } from "./loadout.ts";

export const SLOT_TYPES = ["captain", "admiral", "flagship", "fleetCaptain", ...UPGRADE_TYPES] as const;
export type SlotType = (typeof SLOT_TYPES)[number];

/** The Reinforcements Sideboard holds one card of each of these types. */
export const SIDEBOARD_SLOTS: readonly SlotType[] = ["captain", "talent", "crew", "tech", "weapon"];

export function slotsGivenBy(card: Card): readonly UpgradeType[] {
  const talents = "talentSlots" in card ? Array<UpgradeType>(card.talentSlots).fill("talent") : [];
  return [...talents, ...("slots" in card ? card.slots : []), ...(ruleOf(card).addsSlots ?? [])];
}

/** Every place a card could go on the ship, counting the slots that cards aboard add. */
export function slotsOf({ ship, cards }: Loadout): SlotType[] {
  if (isSquadron(ship)) return [];
  return ["captain", "admiral", "flagship", "fleetCaptain", ...ship.slots, ...cards.flatMap(slotsGivenBy)];
}

export interface Overflow {
  readonly type: Card["type"];
  readonly room: number;
  readonly cards: readonly Card[];
}

/** Each type of card of which there are more than slots for it. */
export function overflows(cards: readonly Card[], slots: readonly SlotType[]): Overflow[] {
  return [...Map.groupBy(cards, (card) => card.type)]
    .map(([type, ofType]) => ({ type, cards: ofType, room: slots.filter((slot) => slot === type).length }))
    .filter((group) => group.cards.length > group.room);
}
