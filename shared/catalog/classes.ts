import { BASE_SIZES } from "../geometry/base.ts";
import type { ManeuverId } from "../geometry/maneuver.ts";
import type { ForwardArc } from "../geometry/measure.ts";
import { required } from "../required.ts";
import rows from "./data/classes.json" with { type: "json" };
import type { ManeuverColor, ShipCard, ShipClass } from "./types.ts";

interface ClassRow extends Record<ManeuverColor, ManeuverId[]> {
  id: string;
  name: string;
  base: keyof typeof BASE_SIZES;
  arc: ForwardArc;
  rearArc: boolean;
}

const COLORS: readonly ManeuverColor[] = ["green", "white", "red"];

export const SHIP_CLASSES: readonly ShipClass[] = (rows as ClassRow[]).map((row) => ({
  id: row.id,
  name: row.name,
  size: BASE_SIZES[row.base],
  arc: row.arc,
  rearArc: row.rearArc,
  dial: COLORS.flatMap((color) => row[color].map((maneuver) => ({ maneuver, color }))),
}));

const classesById = new Map(SHIP_CLASSES.map((shipClass) => [shipClass.id, shipClass]));

export function classOf(ship: ShipCard): ShipClass {
  return required(classesById.get(ship.shipClass), "ship class");
}
