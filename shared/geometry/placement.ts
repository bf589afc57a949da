import { INCH, type Pose, place, roundPose } from "./base.ts";
import { type Box, type Polygon, TOLERANCE, gapBetween, isBeyond, isInside, overlaps } from "./polygon.ts";

/** Where a piece may be put down. The rules, the bots and the page all check poses against this. */
export interface Placement {
  /** The piece, drawn about the origin and facing east. */
  readonly shape: Polygon;
  readonly area: Box;
  readonly areaName: string;
  /** The piece must be more than this far from everything to avoid; with 0 it may touch. */
  readonly gap: number;
  readonly avoid: readonly { readonly name: string; readonly outline: Polygon }[];
}

export function placementProblem({ shape, area, areaName, gap, avoid }: Placement, pose: Pose): string | undefined {
  const outline = place(shape, roundPose(pose));
  if (!isInside(outline, area)) return `it must lie wholly inside ${areaName}`;
  let reachSquared = 0;
  for (const { x, y } of shape) reachSquared = Math.max(reachSquared, x * x + y * y);
  const reach = Math.sqrt(reachSquared) + gap + 2 * TOLERANCE;
  for (const other of avoid) {
    if (isBeyond(other.outline, pose, reach)) continue;
    if (overlaps(outline, other.outline)) return `it would overlap ${other.name}`;
    if (gap > 0 && gapBetween(outline, other.outline) <= gap + TOLERANCE) {
      return `it must be more than ${Math.round(gap / INCH)}" from ${other.name}`;
    }
  }
  return undefined;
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
  for (const step of [roomyStep, 2]) {
    for (let x = area.east - halfLength; x > area.west + halfLength - step; x -= step) {
      for (const offset of outwards((area.north - area.south) / 2 - halfWidth, step)) {
        const pose = { x: Math.max(x, area.west + halfLength), y: (area.north + area.south) / 2 + offset, heading: 0 };
        if (!placementProblem(placement, pose)) return roundPose(pose);
      }
    }
  }
  return undefined;
}
