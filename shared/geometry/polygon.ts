/** Millimetres from the south-west corner: x east, y north. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Convex, with its points counter-clockwise. Clipping can leave just one or two points. */
export type Polygon = readonly Point[];

export interface Line {
  readonly from: Point;
  readonly to: Point;
}

/** Lengths that differ by no more than this are equal, so shapes this deep in each other only touch. */
export const TOLERANCE = 0.001;

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function pointAlong(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** How far `point` lies from `origin` in the given direction. */
export function offsetAlong(point: Point, origin: Point, direction: Point): number {
  return (point.x - origin.x) * direction.x + (point.y - origin.y) * direction.y;
}

/** The point before the first, so that a loop can walk every edge. */
export function closingPoint(polygon: Polygon): Point {
  return polygon[polygon.length - 1] as Point;
}

/** The part of `polygon` on the side of `origin` that `inward` points to. */
export function clip(polygon: Polygon, origin: Point, inward: Point): Polygon {
  const kept: Point[] = [];
  let previous = closingPoint(polygon);
  for (const point of polygon) {
    // The nudge keeps a point that lies exactly on the boundary, whatever rounding did to it.
    const before = offsetAlong(previous, origin, inward) + 1e-9;
    const after = offsetAlong(point, origin, inward) + 1e-9;
    if (before >= 0 !== after >= 0) kept.push(pointAlong(previous, point, before / (before - after)));
    if (after >= 0) kept.push(point);
    previous = point;
  }
  return kept;
}

/** The part of `subject` that lies inside `region`. */
export function clipTo(subject: Polygon, region: Polygon): Polygon {
  let kept = subject;
  let previous = closingPoint(region);
  for (const point of region) {
    kept = clip(kept, point, { x: previous.y - point.y, y: point.x - previous.x });
    previous = point;
  }
  return kept;
}

/** How far `other` reaches past the edge of `polygon` that it crosses least. */
function reachPastEdges(polygon: Polygon, other: Polygon): number {
  let least = Infinity;
  let previous = closingPoint(polygon);
  for (const point of polygon) {
    const inwardX = previous.y - point.y;
    const inwardY = point.x - previous.x;
    let reach = -Infinity;
    for (const { x, y } of other) {
      const offset = (x - point.x) * inwardX + (y - point.y) * inwardY;
      if (offset > reach) reach = offset;
    }
    if (reach <= 0) return 0;
    least = Math.min(least, reach / distanceBetween(previous, point));
    previous = point;
  }
  return least;
}

/** The shortest push that would part the two shapes; 0 if they are apart. */
export function penetration(a: Polygon, b: Polygon): number {
  const depth = reachPastEdges(a, b);
  return depth === 0 ? 0 : Math.min(depth, reachPastEdges(b, a));
}

export function overlaps(a: Polygon, b: Polygon): boolean {
  return penetration(a, b) > TOLERANCE;
}

function fractionNearest(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const projected = (point.x - from.x) * dx + (point.y - from.y) * dy;
  if (projected <= 0) return 0;
  const lengthSquared = dx * dx + dy * dy;
  return projected >= lengthSquared ? 1 : projected / lengthSquared;
}

export function nearestOnEdge(point: Point, from: Point, to: Point): Point {
  return pointAlong(from, to, fractionNearest(point, from, to));
}

export function distanceToOutline(point: Point, polygon: Polygon): number {
  let leastSquared = Infinity;
  let from = closingPoint(polygon);
  for (const to of polygon) {
    const fraction = fractionNearest(point, from, to);
    const dx = from.x + (to.x - from.x) * fraction - point.x;
    const dy = from.y + (to.y - from.y) * fraction - point.y;
    if (dx * dx + dy * dy < leastSquared) leastSquared = dx * dx + dy * dy;
    from = to;
  }
  return Math.sqrt(leastSquared);
}

/** The shortest distance between two outlines that do not cross; 0 if they touch. */
export function gapBetween(a: Polygon, b: Polygon): number {
  let gap = Infinity;
  for (const point of a) gap = Math.min(gap, distanceToOutline(point, b));
  for (const point of b) gap = Math.min(gap, distanceToOutline(point, a));
  return gap <= TOLERANCE ? 0 : gap;
}

export interface Box {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

export function isInside(polygon: Polygon, box: Box): boolean {
  return polygon.every(
    ({ x, y }) =>
      x >= box.west - TOLERANCE &&
      x <= box.east + TOLERANCE &&
      y >= box.south - TOLERANCE &&
      y <= box.north + TOLERANCE,
  );
}

/** A cheap test that spares the exact ones: is all of `polygon` more than `reach` away along x or y? */
export function isBeyond(polygon: Polygon, { x: centreX, y: centreY }: Point, reach: number): boolean {
  let sides = 0b1111;
  for (const { x, y } of polygon) {
    if (x - centreX <= reach) sides &= 0b1110;
    if (centreX - x <= reach) sides &= 0b1101;
    if (y - centreY <= reach) sides &= 0b1011;
    if (centreY - y <= reach) sides &= 0b0111;
  }
  return sides !== 0;
}
