import { CARDS } from "../../shared/catalog/cards.ts";
import { checkFleet } from "../../shared/fleet/check.ts";
import { addShip, equip, setResource, slotsIn } from "../../shared/fleet/edit.ts";
import { FORMATS } from "../../shared/fleet/formats.ts";

const BY_TYPE = Object.groupBy(CARDS, ({ type }) => type);
const ORDERS_ALLOWED = { ...FORMATS.open, orders: true, rerollToken: true };
const TRIES = 6;

/** A legal fleet from the whole pool, with most slots filled. `random` gives numbers from 0 up to 1. */
export function randomFleet(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  let fleet = { name: "Random", ships: [] };
  const attempt = (edit) => {
    for (let tried = 0; tried < TRIES; tried++) {
      const edited = edit();
      if (checkFleet(edited, ORDERS_ALLOWED).legal) return (fleet = edited);
    }
    return undefined;
  };
  const fillSlots = (holder, chance) => {
    // A card can add slots, so they are read again after each one.
    for (let index = 0, slot; (slot = slotsIn(fleet, holder)[index]); index++) {
      const isRare = ["admiral", "flagship", "fleetCaptain"].includes(slot.type);
      if (random() < (isRare ? 0.08 : chance)) attempt(() => equip(fleet, slot, pick(BY_TYPE[slot.type]).id));
    }
  };
  const addAnyShip = () => attempt(() => addShip(fleet, pick(BY_TYPE.ship).id));

  while (fleet.ships.length === 0) addAnyShip();
  if (random() < 0.5) attempt(() => setResource(fleet, pick(BY_TYPE.resource).id));
  fillSlots(0, 0.9);
  while (fleet.ships.length < 4 && addAnyShip()) fillSlots(fleet.ships.length - 1, 0.9);
  if (fleet.resources?.includes("4003")) fillSlots("sideboard", 0.9);
  if (random() < 0.2) attempt(() => ({ ...fleet, order: pick(["unitedForce", "strikeForce"]) }));
  if (random() < 0.05) attempt(() => ({ ...fleet, rerollToken: true }));
  return fleet;
}
