import { type Base, directionOf, offsetPose, outlineOf, place } from "./base.ts";
import { type Arc, LONGEST_RANGE, RANGE_BAND, arcEdges } from "./measure.ts";
import { type Box, type Polygon, clip } from "./polygon.ts";

/** At Range 3, a side this short strays under 1 mm from the curve that it stands for. */
const DEGREES_PER_SIDE = 7.5;

export function disc(diameter: number, sides = 24): Polygon {
  return Array.from({ length: sides }, (_, index) => {
    const { x, y } = directionOf((index * 360) / sides);
    return { x: (x * diameter) / 2, y: (y * diameter) / 2 };
  });
}

/** Everything within this range of the base. */
export function rangeZone(base: Base, range: number): Polygon {
  return outlineOf(base).flatMap((corner, quarter) =>
    Array.from({ length: 90 / DEGREES_PER_SIDE + 1 }, (_, index) => {
      const heading = base.heading + 90 * (quarter - 1) + index * DEGREES_PER_SIDE;
      const { x, y } = offsetPose({ ...corner, heading }, range * RANGE_BAND, 0, 0);
      return { x, y };
    }),
  );
}

export function arcZone(base: Base, arc: Exclude<Arc, 360>, range = LONGEST_RANGE): Polygon {
  const [right, left] = arcEdges(arc);
  const halved = clip(rangeZone(base, range), base, directionOf(base.heading + right + 90));
  const zone = clip(halved, base, directionOf(base.heading + left - 90));
  // Clipping through a corner repeats it, and an edge of no length has no direction.
  return zone.filter(
    ({ x, y }, index) => Math.hypot(x - (zone.at(index - 1)?.x ?? 0), y - (zone.at(index - 1)?.y ?? 0)) > 1e-6,
  );
}

/** A strip along the base's centre line, from `from` to `to` behind its rear edge. */
export function stripBehind(base: Base, from: number, to: number, width: number): Polygon {
  const [front, back, side] = [-base.size / 2 - from, -base.size / 2 - to, width / 2];
  const corners = [
    { x: front, y: -side },
    { x: front, y: side },
    { x: back, y: side },
    { x: back, y: -side },
  ];
  return place(corners, base);
}

/** The part of `area` that comes within `margin` of the zone, east to west and north to south. */
export function narrowTo(area: Box, zone: Polygon, margin: number): Box {
  const [xs, ys] = [zone.map(({ x }) => x), zone.map(({ y }) => y)];
  return {
    west: Math.max(area.west, Math.min(...xs) - margin),
    south: Math.max(area.south, Math.min(...ys) - margin),
    east: Math.min(area.east, Math.max(...xs) + margin),
    north: Math.min(area.north, Math.max(...ys) + margin),
  };
}
