// Slow, plain geometry that shares no code with shared/geometry, for checking it.
import assert from "node:assert/strict";
import clipping from "polygon-clipping";
import seedrandom from "seedrandom";

const DEGREE = Math.PI / 180;

export const base = (x, y, heading = 0, size = 40) => ({ x, y, heading, size });
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const turnBetween = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;
export const along = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

export function assertNear(actual, expected, tolerance, message = "") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected} ${message}`);
}

export function onTable(pose, forward, left) {
  const [cos, sin] = [Math.cos(pose.heading * DEGREE), Math.sin(pose.heading * DEGREE)];
  return { x: pose.x + forward * cos - left * sin, y: pose.y + forward * sin + left * cos };
}

export function seenFrom(pose, point) {
  const bearing = Math.atan2(point.y - pose.y, point.x - pose.x) - pose.heading * DEGREE;
  const length = distance(pose, point);
  return { forward: length * Math.cos(bearing), left: length * Math.sin(bearing), bearing: bearing / DEGREE };
}

export function rectangle(pose, length, width) {
  const signs = [1, -1, -1, 1];
  return signs.map((sign, corner) => onTable(pose, (sign * length) / 2, ((corner < 2 ? 1 : -1) * width) / 2));
}

/** A base's corners, with each edge moved out by `grow`. */
export const corners = (piece, grow = 0) => rectangle(piece, piece.size + 2 * grow, piece.size + 2 * grow);

export function nearestOnBase(piece, point) {
  const { forward, left } = seenFrom(piece, point);
  const clamp = (offset) => Math.max(-piece.size / 2, Math.min(piece.size / 2, offset));
  return onTable(piece, clamp(forward), clamp(left));
}

export const distanceToBase = (piece, point) => distance(point, nearestOnBase(piece, point));

export function shortestLine(a, b) {
  const lines = [
    ...corners(a).map((from) => [from, nearestOnBase(b, from)]),
    ...corners(b).map((to) => [nearestOnBase(a, to), to]),
  ];
  return lines.reduce((best, line) => (distance(line[0], line[1]) < distance(best[0], best[1]) ? line : best));
}

export function gap(a, b) {
  const [from, to] = shortestLine(a, b);
  return distance(from, to);
}

export function intersects(a, b) {
  const asRings = (points) => [points.map(({ x, y }) => [x, y])];
  return clipping.intersection(asRings(a), asRings(b)).length > 0;
}

export function basesIntersect(a, b, grow = 0) {
  return distance(a, b) < (a.size + b.size) * 0.71 && intersects(corners(a, grow), corners(b));
}

export function pointsAround(polygon, step) {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const count = Math.ceil(distance(from, to) / step);
    return Array.from({ length: count }, (_, point) => along(from, to, point / count));
  });
}

/** Each template that can be backed along: its id, its length, and how far it bends to the left. */
export const TEMPLATES = [
  ...[1, 2, 3, 4, 5, 6].map((speed) => ({ id: `straight-${speed}`, length: 40 * speed, bend: 0 })),
  ...curves("bank", 45, [80, 130, 180, 230]),
  ...curves("turn", 90, [35, 62.5, 90]),
];

function curves(kind, angle, radii) {
  return radii.flatMap((radius, index) => [
    { id: `left-${kind}-${index + 1}`, length: radius * angle * DEGREE, bend: angle },
    { id: `right-${kind}-${index + 1}`, length: radius * angle * DEGREE, bend: -angle },
  ]);
}

/** The pose at `travel` along the ship's own centre line, then the template's, then straight on. */
export function onPath(start, { length, bend }, travel) {
  const used = Math.max(0, Math.min(length, travel - start.size));
  const turn = (bend * used) / length;
  const chord = turn === 0 ? used : (2 * used * Math.sin((turn * DEGREE) / 2)) / (turn * DEGREE);
  const templateStart = { ...onTable(start, start.size / 2, 0), heading: start.heading + turn / 2 };
  const reached = { ...onTable(templateStart, chord, 0), heading: start.heading + turn };
  return { ...onTable(reached, travel - start.size - used, 0), heading: reached.heading };
}

/** The point between `passes` and `fails` at which `test` changes its mind. */
export function bisect(passes, fails, test) {
  while (Math.abs(passes - fails) > 1e-4) {
    const middle = (passes + fails) / 2;
    if (test(middle)) passes = middle;
    else fails = middle;
  }
  return passes;
}

export function baseOnPath(start, template, travel) {
  const rear = onPath(start, template, travel);
  const reach = bisect(travel, travel + 2 * start.size, (s) => distance(rear, onPath(start, template, s)) < start.size);
  const front = onPath(start, template, reach);
  const heading = Math.atan2(front.y - rear.y, front.x - rear.x) / DEGREE;
  return { ...along(rear, front, 0.5), heading, size: start.size };
}

/** Runs seeded cases. Each returns whether the thing checked was so, and both outcomes must come up often. */
export function forRandomCases(count, check) {
  const outcomes = Array.from({ length: count }, (_, seed) => {
    const random = seedrandom.alea(`case ${seed}`);
    const between = (least, most) => least + random() * (most - least);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const baseNear = ({ x, y }, spread) =>
      base(x + between(-spread, spread), y + between(-spread, spread), between(0, 360), pick([40, 40, 80, 131.7625]));
    try {
      return check({ between, pick, baseNear });
    } catch (error) {
      throw new Error(`case ${seed}: ${error.message}`, { cause: error });
    }
  });
  for (const outcome of [true, false]) {
    assert.ok(outcomes.filter((each) => each === outcome).length > count / 20, `too few cases were ${outcome}`);
  }
}
