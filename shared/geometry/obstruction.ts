import type { Measurement } from "./measure.ts";
import {
  type Line,
  type Point,
  type Polygon,
  TOLERANCE,
  clip,
  clipTo,
  closingPoint,
  distanceBetween,
  distanceToOutline,
  isBeyond,
  nearestOnEdge,
  offsetAlong,
  pointAlong,
} from "./polygon.ts";

export interface Sight<Obstacle> {
  /** A shortest line: a clear one if there is any, otherwise the middle one. */
  readonly line: Line;
  /** Set only if every shortest line is blocked: of the obstacles on the middle line, the nearest to the attacker. */
  readonly blocker: Obstacle | undefined;
}

/** Lines this close in length are equally short. It allows for rounding noise alone. */
const SAME_LENGTH = 1e-7;

/** Shortest lines from the corners of `from` to the edges of `to`. */
function linesFromCorners(from: Polygon, to: Polygon, distance: number): Line[] {
  const lines: Line[] = [];
  for (const corner of from) {
    if (distanceToOutline(corner, to) > distance + SAME_LENGTH) continue;
    let previous = closingPoint(to);
    for (const point of to) {
      const nearest = nearestOnEdge(corner, previous, point);
      if (distanceBetween(corner, nearest) <= distance + SAME_LENGTH) lines.push({ from: corner, to: nearest });
      previous = point;
    }
  }
  return lines;
}

function shifted({ from, to }: Line, across: Point, offset: number): Line {
  const shift = ({ x, y }: Point): Point => ({ x: x + across.x * offset, y: y + across.y * offset });
  return { from: shift(from), to: shift(to) };
}

function nearestOnLine<Obstacle extends { readonly outline: Polygon }>(
  line: Line,
  obstacles: readonly Obstacle[],
): Obstacle | undefined {
  const entry = ({ outline }: Obstacle): number =>
    Math.min(Number.MAX_VALUE, ...clipTo([line.from, line.to], outline).map((hit) => distanceBetween(line.from, hit)));
  return obstacles.toSorted((a, b) => entry(a) - entry(b))[0];
}

/** Parallel edges are joined by a whole band of shortest lines, and the attacker may use any of them. */
export function lineOfSight<Obstacle extends { readonly outline: Polygon }>(
  { origin, target, distance }: Measurement,
  obstacles: readonly Obstacle[],
): Sight<Obstacle> {
  const length = distance === 0 ? TOLERANCE : distance;
  const lines = linesFromCorners(origin, target, length);
  for (const { from, to } of linesFromCorners(target, origin, length)) lines.push({ from: to, to: from });
  const first = lines[0] as Line;
  if (distance === 0) return { line: first, blocker: undefined };

  const along = { x: (first.to.x - first.from.x) / distance, y: (first.to.y - first.from.y) / distance };
  const back = { x: -along.x, y: -along.y };
  const across = { x: -along.y, y: along.x };
  const span = (points: readonly Point[]): [number, number] => {
    let [least, most] = [Infinity, -Infinity];
    for (const point of points) {
      const offset = offsetAlong(point, first.from, across);
      least = Math.min(least, offset);
      most = Math.max(most, offset);
    }
    return [least, most];
  };
  const [bandStart, bandEnd] = span(lines.map((line) => line.from));

  const shadows: { obstacle: Obstacle; start: number; end: number }[] = [];
  const midpoint = pointAlong(first.from, first.to, 0.5);
  for (const obstacle of obstacles) {
    if (isBeyond(obstacle.outline, midpoint, distance / 2 + bandEnd - bandStart)) continue;
    const [least, most] = span(obstacle.outline);
    if (least >= bandEnd || most <= bandStart) continue;
    const [start, end] = span(clip(clip(obstacle.outline, first.from, along), first.to, back));
    // A line that only grazes an obstacle does not cross it.
    if (end - start > 2 * TOLERANCE) shadows.push({ obstacle, start: start + TOLERANCE, end: end - TOLERANCE });
  }

  let clearFrom = bandStart;
  let clearTo = bandEnd;
  for (const { start, end } of shadows.sort((a, b) => a.start - b.start)) {
    if (start > clearFrom) {
      clearTo = Math.min(bandEnd, start);
      break;
    }
    clearFrom = Math.max(clearFrom, end);
  }
  if (clearFrom <= bandEnd) return { line: shifted(first, across, (clearFrom + clearTo) / 2), blocker: undefined };

  const line = shifted(first, across, (bandStart + bandEnd) / 2);
  return {
    line,
    blocker: nearestOnLine(
      line,
      shadows.map(({ obstacle }) => obstacle),
    ),
  };
}
