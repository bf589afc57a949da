import type { Box, Point, Polygon } from "./polygon.ts";

export const INCH = 25.4;
export const TABLE_SIDE = 914.4;
export const TABLE: Box = { west: 0, south: 0, east: TABLE_SIDE, north: TABLE_SIDE };
export const BASE_SIZES = { standard: 40, large: 80, oversized: 131.7625 } as const;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The heading is in degrees, counter-clockwise from east. */
export interface Pose extends Point {
  readonly heading: number;
}

/** A square base, centred on its pose. */
export interface Base extends Pose {
  readonly size: number;
}

export function directionOf(heading: number): Point {
  const radians = heading * RADIANS_PER_DEGREE;
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/** Puts a shape drawn about the origin, facing east, on the table. */
export function place(shape: Polygon, pose: Pose): Polygon {
  const { x: cos, y: sin } = directionOf(pose.heading);
  return shape.map(({ x, y }) => ({ x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos }));
}

export function outlineOf({ x, y, heading, size }: Base): Polygon {
  const radians = heading * RADIANS_PER_DEGREE;
  const cos = (Math.cos(radians) * size) / 2;
  const sin = (Math.sin(radians) * size) / 2;
  return [
    { x: x + cos + sin, y: y + sin - cos },
    { x: x + cos - sin, y: y + sin + cos },
    { x: x - cos - sin, y: y - sin + cos },
    { x: x - cos + sin, y: y - sin - cos },
  ];
}

export function square(size: number): Polygon {
  return outlineOf({ x: 0, y: 0, heading: 0, size });
}

/** The distance from a base's centre to its corners. */
export function reachOf(base: Base): number {
  return base.size * Math.SQRT1_2;
}

/** Adding 0 turns -0 into 0, which JSON would otherwise do behind our back. */
export function roundLength(length: number): number {
  return Math.round(length * 1000) / 1000 + 0;
}

export function roundPose({ x, y, heading }: Pose): Pose {
  return { x: roundLength(x), y: roundLength(y), heading: roundLength(((heading % 360) + 360) % 360) % 360 };
}

/** The pose reached by going `forward` and `left` from `start` and turning left by `turn` degrees. */
export function offsetPose(start: Pose, forward: number, left: number, turn: number): Pose {
  const { x: cos, y: sin } = directionOf(start.heading);
  return {
    x: start.x + forward * cos - left * sin,
    y: start.y + forward * sin + left * cos,
    heading: start.heading + turn,
  };
}
