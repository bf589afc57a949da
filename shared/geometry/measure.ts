import { type Base, directionOf, outlineOf, reachOf } from "./base.ts";
import { type Polygon, TOLERANCE, clip, distanceBetween, gapBetween } from "./polygon.ts";

export const RANGE_BAND = 100;
export const LONGEST_RANGE = 3;

/** The width of a ship's primary arc, in degrees. */
export type ForwardArc = 90 | 180 | 360;
export type Arc = ForwardArc | keyof typeof ARC_CENTRES;

/** The 90° arcs that do not face forward, in degrees left of the heading. */
const ARC_CENTRES = { rear: 180, leftPylon: 120, rightPylon: 240 };

/** The arc's two edges, in degrees left of the ship's heading. The page draws these and the rules clip to them. */
export function arcEdges(arc: Arc): readonly [right: number, left: number] {
  return typeof arc === "number" ? [-arc / 2, arc / 2] : [ARC_CENTRES[arc] - 45, ARC_CENTRES[arc] + 45];
}

/** A boundary belongs to the nearer band, and touching is Range 1. Bands go on past the ruler's end. */
export function rangeBand(distance: number): number {
  return Math.max(1, Math.ceil((distance - TOLERANCE) / RANGE_BAND));
}

export interface Measurement {
  readonly distance: number;
  readonly range: number;
  readonly origin: Polygon;
  /** The part of the target that was measured to. */
  readonly target: Polygon;
}

function measureTo(from: Base, target: Polygon): Measurement {
  const origin = outlineOf(from);
  const distance = gapBetween(origin, target);
  return { distance, range: rangeBand(distance), origin, target };
}

/** Base to base, ignoring arcs. */
export function measure(from: Base, to: Base): Measurement {
  return measureTo(from, outlineOf(to));
}

/** To the part of the target that lies inside the arc, if any does within the ruler's length. */
export function measureInArc(from: Base, arc: Arc, to: Base): Measurement | undefined {
  if (!isWithinRuler(from, to)) return undefined;
  let target = outlineOf(to);
  if (arc !== 360) {
    const [right, left] = arcEdges(arc);
    target = clip(target, from, directionOf(from.heading + right + 90));
    target = clip(target, from, directionOf(from.heading + left - 90));
    if (target.length === 0) return undefined;
  }
  const measurement = measureTo(from, target);
  return measurement.range <= LONGEST_RANGE ? measurement : undefined;
}

/** Is the target at Range 1-3? Most pairs are settled by their centres alone. */
export function isWithinRuler(from: Base, to: Base): boolean {
  const beyondRuler = distanceBetween(from, to) - LONGEST_RANGE * RANGE_BAND;
  if (beyondRuler <= (from.size + to.size) / 2) return true;
  return beyondRuler <= reachOf(from) + reachOf(to) + TOLERANCE && measure(from, to).range <= LONGEST_RANGE;
}
