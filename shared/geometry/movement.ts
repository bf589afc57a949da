import { type Base, type Pose, TABLE, outlineOf, reachOf } from "./base.ts";
import type { Maneuver } from "./maneuver.ts";
import { type Polygon, TOLERANCE, distanceBetween, isBeyond, isInside, overlaps, penetration } from "./polygon.ts";
import { endPose, fullTravel, poseAfter, templateOverlaps } from "./template.ts";

export interface Move<Blocker> {
  readonly end: Base;
  /** The bases that the ship had to back off. */
  readonly bumped: readonly Blocker[];
  /** How much of the template the ship left behind it. */
  readonly templateUsed: number;
}

const SMALLEST_STEP = 0.05;
/** On a curve, no corner of a base moves more than this many times as fast as its trailing edge. */
const CORNER_SPEED = 3;

function baseAt({ x, y, heading }: Pose, size: number): Base {
  return { x, y, heading, size };
}

/** The deepest overlap of `base` with any blocker. Those that it overlaps are added to `bumped`. */
function deepestOverlap<Blocker extends Base>(base: Base, blockers: readonly Blocker[], bumped: Blocker[]): number {
  let deepest = 0;
  for (const blocker of blockers) {
    if (distanceBetween(base, blocker) >= reachOf(base) + reachOf(blocker)) continue;
    const depth = penetration(outlineOf(base), outlineOf(blocker));
    if (depth <= TOLERANCE) continue;
    if (!bumped.includes(blocker)) bumped.push(blocker);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** Flies a maneuver, backing up to the furthest place along it where the base overlaps none of `blockers`. */
export function fly<Blocker extends Base>(
  start: Base,
  maneuver: Maneuver,
  blockers: readonly Blocker[],
): Move<Blocker> {
  const bumped: Blocker[] = [];
  const end = baseAt(endPose(start, maneuver), start.size);
  let depth = deepestOverlap(end, blockers, bumped);
  if (depth === 0) return { end, bumped, templateUsed: maneuver.length };

  const baseAfter = (travel: number): Base => baseAt(poseAfter(start, maneuver, travel), start.size);
  // Blocked stretches can be disjoint. A step no longer than the overlap is deep cannot jump the gap between two.
  let clear = fullTravel(start, maneuver);
  let blocked = clear;
  while (depth > 0 && clear > 0) {
    blocked = clear;
    clear = Math.max(0, clear - Math.max(SMALLEST_STEP, maneuver.bend === 0 ? depth : depth / CORNER_SPEED));
    depth = deepestOverlap(baseAfter(clear), blockers, bumped);
  }
  // Only a turn on the spot can be blocked where it began.
  if (depth > 0) return { end: baseAt(start, start.size), bumped, templateUsed: 0 };
  // A straight step as long as the overlap was deep has often landed on the contact already.
  if (deepestOverlap(baseAfter(clear + 2 * TOLERANCE), blockers, bumped) > 0) blocked = clear + 2 * TOLERANCE;
  while (blocked - clear > TOLERANCE / 4) {
    const middle = (clear + blocked) / 2;
    if (deepestOverlap(baseAfter(middle), blockers, bumped) > 0) blocked = middle;
    else clear = middle;
  }
  // A ship that began in contact stays put, rather than creeping forward by the tolerance.
  if (clear <= 3 * TOLERANCE) clear = 0;
  return { end: baseAfter(clear), bumped, templateUsed: Math.max(0, clear - start.size) };
}

/** A ship meets an obstacle with the template that it used or with its final base, not with what it swept over. */
export function meetsObstacle(start: Base, maneuver: Maneuver, move: Move<unknown>, obstacle: Polygon): boolean {
  if (!isBeyond(obstacle, move.end, reachOf(start)) && overlaps(outlineOf(move.end), obstacle)) return true;
  return (
    !isBeyond(obstacle, start, reachOf(start) + move.templateUsed) &&
    templateOverlaps(start, maneuver, move.templateUsed, obstacle)
  );
}

export function isOnTable(base: Base): boolean {
  return isInside(outlineOf(base), TABLE);
}
