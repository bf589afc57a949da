import { CARDS } from "../catalog/cards.ts";
import { resourceBehind, RESOURCES } from "../catalog/resources.ts";
import type { BoosterId } from "../catalog/sets.ts";
import type { Card } from "../catalog/types.ts";
import { required } from "../required.ts";
import { checkFleet } from "./check.ts";
import { addShip, equip, setResource, type Holder, type Slot } from "./edit.ts";
import type { Fleet } from "./fleet.ts";
import { FORMATS, type Format } from "./formats.ts";
import type { PricedFleet } from "./price.ts";
import type { PricedCard } from "./ship-price.ts";

export interface Choice {
  readonly card: Card;
  /** What the card itself would cost there. */
  readonly cost: number;
  /** The fleet with the choice made, and its total. */
  readonly fleet: Fleet;
  readonly total: number;
  /** False if the fleet would then be over a points limit, which a player may accept while still building. */
  readonly affordable: boolean;
}

export interface Setting {
  readonly format?: Format;
  readonly booster?: BoosterId;
}

interface Trial {
  readonly card: Card;
  readonly fleet: Fleet;
  readonly holder?: Holder;
  readonly costIn: (price: PricedFleet) => number;
}

/** Runs the check that judges finished fleets, so that the builder and the server cannot disagree. */
function ifLegal({ card, fleet, holder, costIn }: Trial, { format = FORMATS.open, booster }: Setting): Choice[] {
  const { problems, price } = checkFleet(fleet, format, booster);
  const blamed = problems
    .filter(({ ship }) => ship === undefined || ship === holder)
    .some(({ cards = [] }) => cards.some((id) => id === card.id || id === resourceBehind(card)));
  if (blamed) return [];
  const affordable = problems.every(({ kind }) => kind !== "limit");
  return [{ card, cost: costIn(price), fleet, total: price.total, affordable }];
}

function costOf(card: Card, lines: readonly PricedCard[] | undefined): number {
  const line = lines?.findLast((each) => each.card === card);
  return required(line, "price of the chosen card").cost;
}

/** The cards that may go in a slot, in place of any card that is there. */
export function choicesForSlot(fleet: Fleet, slot: Slot, setting: Setting = {}): Choice[] {
  const { holder, type } = slot;
  return CARDS.filter((card) => card.type === type).flatMap((card) => {
    const costIn = (price: PricedFleet): number =>
      costOf(card, holder === "sideboard" ? price.sideboard : price.ships[holder]?.cards);
    return ifLegal({ card, fleet: equip(fleet, slot, card.id), holder, costIn }, setting);
  });
}

/** The ships that may join the fleet. */
export function shipChoices(fleet: Fleet, setting: Setting = {}): Choice[] {
  return CARDS.filter((card) => card.type === "ship").flatMap((card) => {
    const costIn = (price: PricedFleet): number =>
      costOf(
        card,
        price.ships.map(({ ship }) => ship),
      );
    return ifLegal({ card, fleet: addShip(fleet, card.id), costIn }, setting);
  });
}

/** The resources that may replace the fleet's own. */
export function resourceChoices(fleet: Fleet, setting: Setting = {}): Choice[] {
  return RESOURCES.flatMap((card) =>
    ifLegal({ card, fleet: setResource(fleet, card.id), costIn: () => card.cost }, setting),
  );
}
