import { shipCardById } from "../../shared/catalog/cards.ts";
import { classOf } from "../../shared/catalog/classes.ts";
import type { DialEntry } from "../../shared/catalog/types.ts";
import { type Base, TABLE_SIDE } from "../../shared/geometry/base.ts";
import { maneuverById } from "../../shared/geometry/maneuver.ts";
import { isOnTable } from "../../shared/geometry/movement.ts";
import { endPose } from "../../shared/geometry/template.ts";
import type { Ship } from "../../shared/protocol/board.ts";

/** Every dial can turn away from an edge that is this far off. */
const ROOM_TO_TURN = 260;

export function printedDial(ship: Ship): readonly DialEntry[] {
  return classOf(shipCardById(ship.card)).dial;
}

/** Auxiliary power rules out red maneuvers. */
export function flyable(dial: readonly DialEntry[], power: number): readonly DialEntry[] {
  return power === 0 ? dial : dial.filter(({ color }) => color !== "red");
}

export function baseAfter(start: Base, { maneuver }: DialEntry): Base {
  const { x, y, heading } = endPose(start, maneuverById(maneuver));
  return { x, y, heading, size: start.size };
}

/** Is the base on the table, with a way to keep it there for `rounds` more without flying red? */
export function canStayOn(base: Base, dial: readonly DialEntry[], rounds: number): boolean {
  if (Math.min(base.x, base.y, TABLE_SIDE - base.x, TABLE_SIDE - base.y) > ROOM_TO_TURN) return true;
  if (!isOnTable(base)) return false;
  return (
    rounds === 0 || dial.some((entry) => entry.color !== "red" && canStayOn(baseAfter(base, entry), dial, rounds - 1))
  );
}
