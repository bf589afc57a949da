import { cardById, shipCardById } from "../catalog/cards.ts";
import { isSquadron, resourceBehind, SIDEBOARD } from "../catalog/resources.ts";
import type { Card, CardType } from "../catalog/types.ts";
import { required } from "../required.ts";
import type { Fleet } from "./fleet.ts";
import { genericCaptainFor } from "./generic-captain.ts";
import { loadoutOf } from "./loadout.ts";
import { normalizeFleet } from "./normalize.ts";
import { SIDEBOARD_SLOTS, SLOT_TYPES, slotsOf } from "./slots.ts";

/** A ship's index, or the Reinforcements Sideboard. */
export type Holder = number | "sideboard";

/** Describes the fleet it was read from, so read the slots again after each edit. */
export interface Slot {
  readonly holder: Holder;
  readonly type: CardType;
  readonly card: Card | undefined;
  /** Where the card is, or would go, in the holder's list. */
  readonly position: number;
  /** The card has no slot to sit in, and must go. */
  readonly surplus: boolean;
}

function heldBy(fleet: Fleet, holder: Holder): readonly string[] {
  return holder === "sideboard" ? (fleet.sideboard ?? []) : required(fleet.ships[holder], "ship").cards;
}

/** Every slot of a ship or the sideboard, filled or empty, grouped by type. */
export function slotsIn(fleet: Fleet, holder: Holder): Slot[] {
  const room = holder === "sideboard" ? SIDEBOARD_SLOTS : slotsOf(loadoutOf(required(fleet.ships[holder], "ship")));
  const held = heldBy(fleet, holder).map((id, position) => ({ card: cardById(id), position }));
  return SLOT_TYPES.flatMap((type) => {
    const count = room.filter((slot) => slot === type).length;
    const filled = held.filter(({ card }) => card.type === type);
    return Array.from({ length: Math.max(count, filled.length) }, (_, index) => ({
      holder,
      type,
      card: filled[index]?.card,
      position: filled[index]?.position ?? held.length,
      surplus: index >= count,
    }));
  });
}

/** A resource leaves the fleet with the card that it supplied. */
function withoutResourceOf(card: Card | undefined, fleet: Fleet): Fleet {
  return normalizeFleet({
    ...fleet,
    resources: fleet.resources?.filter((id) => id !== (card && resourceBehind(card))),
  });
}

/** Puts a card in a slot, or empties it. Like every edit, it returns a new fleet. */
export function equip(fleet: Fleet, { holder, position, card }: Slot, cardId: string | undefined): Fleet {
  const cards = heldBy(fleet, holder).toSpliced(position, 1, ...(cardId === undefined ? [] : [cardId]));
  const changed =
    holder === "sideboard"
      ? { sideboard: cards }
      : { ships: fleet.ships.map((ship, index) => (index === holder ? { ...ship, cards } : ship)) };
  return withoutResourceOf(card, { ...fleet, ...changed });
}

/** Adds a ship with its generic captain. */
export function addShip(fleet: Fleet, shipId: string): Fleet {
  const ship = shipCardById(shipId);
  const cards = isSquadron(ship) ? [] : [genericCaptainFor(ship).id];
  return normalizeFleet({ ...fleet, ships: [...fleet.ships, { ship: shipId, cards }] });
}

export function removeShip(fleet: Fleet, index: number): Fleet {
  const { ship, cards } = required(fleet.ships[index], "ship");
  const supplied = [ship, ...cards].map(cardById).find(resourceBehind);
  return withoutResourceOf(supplied, { ...fleet, ships: fleet.ships.toSpliced(index, 1) });
}

/** Makes this the fleet's only resource, and removes whatever another one had supplied. */
export function setResource(fleet: Fleet, resourceId: string | undefined): Fleet {
  const stays = (id: string): boolean => [undefined, resourceId].includes(resourceBehind(cardById(id)));
  return normalizeFleet({
    ...fleet,
    ships: fleet.ships
      .filter(({ ship }) => stays(ship))
      .map(({ ship, cards }) => ({ ship, cards: cards.filter(stays) })),
    resources: resourceId === undefined ? [] : [resourceId],
    sideboard: resourceId === SIDEBOARD ? fleet.sideboard : [],
  });
}
