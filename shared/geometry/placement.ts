import { INCH, type Pose, place, roundPose } from "./base.ts";
import {
  type Box,
  type Point,
  type Polygon,
  distanceBetween,
  TOLERANCE,
  gapBetween,
  isBeyond,
  isInside,
  overlaps,
} from "./polygon.ts";

export interface Zone {
  readonly name: string;
  readonly outline: Polygon;
}

/** Where a piece may be put down. The rules, the bots and the page all check poses against this. */
export interface Placement {
  /** The piece, drawn about the origin and facing east. */
  readonly shape: Polygon;
  readonly area: Box;
  readonly areaName: string;
  /** The piece must be more than this far from everything to avoid; with 0 it may touch. */
  readonly gap: number;
  /** The gap in words, such as "Range 3". Otherwise it is given in inches. */
  readonly gapName?: string;
  readonly avoid: readonly Zone[];
  /** It must not overlap these either, but needs no gap from them. */
  readonly clearOf?: readonly Zone[];
  /** Some part of it must lie in each of these, whose names are phrases such as "on the Cube". */
  readonly partlyIn?: readonly Zone[];
}

export function placementProblem(placement: Placement, pose: Pose): string | undefined {
  const { shape, area, areaName, gap, gapName, avoid, clearOf, partlyIn } = placement;
  const outline = place(shape, roundPose(pose));
  const missed = partlyIn?.find((zone) => !overlaps(outline, zone.outline));
  if (missed) return `part of it must lie ${missed.name}`;
  if (!isInside(outline, area)) return `it must lie wholly inside ${areaName}`;
  let reachSquared = 0;
  for (const { x, y } of shape) reachSquared = Math.max(reachSquared, x * x + y * y);
  const reach = Math.sqrt(reachSquared) + gap + 2 * TOLERANCE;
  for (const other of avoid) {
    if (isBeyond(other.outline, pose, reach)) continue;
    if (overlaps(outline, other.outline)) return `it would overlap ${other.name}`;
    if (gap > 0 && gapBetween(outline, other.outline) <= gap + TOLERANCE) {
      return `it must be more than ${gapName ?? `${Math.round(gap / INCH)}"`} from ${other.name}`;
    }
  }
  const covered = clearOf?.find((zone) => overlaps(outline, zone.outline));
  return covered && `it would overlap ${covered.name}`;
}

/** Offsets from the middle of a span outwards, ending with its two ends. */
export function* outwards(halfSpan: number, step: number): Generator<number> {
  yield 0;
  for (let offset = step; offset < halfSpan + step; offset += step) {
    yield Math.min(offset, halfSpan);
    yield -Math.min(offset, halfSpan);
  }
}

/** A legal east-facing pose, as far east and as central as a grid finds. The grid gets finer before giving up. */
export function findPlace(placement: Placement, roomyStep: number): Pose | undefined {
  const { shape, area } = placement;
  const halfLength = Math.max(...shape.map(({ x }) => Math.abs(x)));
  const halfWidth = Math.max(...shape.map(({ y }) => Math.abs(y)));
  // What was in the way of a pose usually blocks the next on that side too, which spares a search of a crowded table.
  const lastInTheWay: (Zone | undefined)[] = [];
  for (const step of [roomyStep, 2]) {
    for (let x = area.east - halfLength; x > area.west + halfLength - step; x -= step) {
      for (const offset of outwards((area.north - area.south) / 2 - halfWidth, step)) {
        const pose = { x: Math.max(x, area.west + halfLength), y: (area.north + area.south) / 2 + offset, heading: 0 };
        const outline = place(shape, roundPose(pose));
        const isInTheWay = (zone: Zone | undefined): boolean => !!zone && overlaps(outline, zone.outline);
        const side = Number(offset < 0);
        if (isInTheWay(lastInTheWay[side])) continue;
        lastInTheWay[side] = placement.avoid.find(isInTheWay);
        if (!lastInTheWay[side] && !placementProblem(placement, pose)) return roundPose(pose);
      }
    }
  }
  return undefined;
}

/** The legal east-facing pose nearest to `wish`, on the first of these grids that has one. */
export function findPlaceNear(placement: Placement, wish: Point, steps: readonly number[]): Pose | undefined {
  const { shape, area } = placement;
  const halfLength = (area.east - area.west) / 2 - Math.max(...shape.map(({ x }) => Math.abs(x)));
  const halfWidth = (area.north - area.south) / 2 - Math.max(...shape.map(({ y }) => Math.abs(y)));
  if (halfLength < 0 || halfWidth < 0) return undefined;
  for (const step of steps) {
    const grid: { pose: Pose; distance: number }[] = [];
    for (const along of outwards(halfLength, step)) {
      for (const across of outwards(halfWidth, step)) {
        const pose = { x: (area.west + area.east) / 2 + along, y: (area.south + area.north) / 2 + across, heading: 0 };
        grid.push({ pose, distance: distanceBetween(pose, wish) });
      }
    }
    const found = grid.sort((a, b) => a.distance - b.distance).find(({ pose }) => !placementProblem(placement, pose));
    if (found) return roundPose(found.pose);
  }
  return undefined;
}
