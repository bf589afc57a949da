import { type Base, type Pose, RADIANS_PER_DEGREE, directionOf, offsetPose, place, roundPose } from "./base.ts";
import { type Maneuver, TEMPLATE_WIDTH } from "./maneuver.ts";
import { type Point, type Polygon, TOLERANCE, clip, distanceBetween, distanceToOutline, overlaps } from "./polygon.ts";

// A curve is worked out bending left, in the template's frame: it starts at the origin and runs along x.

function pointOnCurve(radius: number, angle: number): Point {
  return { x: radius * Math.sin(angle), y: radius * (1 - Math.cos(angle)) };
}

function pointOnPath({ radius, length }: Maneuver, distance: number): Point {
  if (distance <= 0) return { x: distance, y: 0 };
  const angle = Math.min(distance, length) / radius;
  const { x, y } = pointOnCurve(radius, angle);
  const beyond = Math.max(0, distance - length);
  return { x: x + beyond * Math.cos(angle), y: y + beyond * Math.sin(angle) };
}

/** The point further along the path that is exactly `chord` from `rear` in a straight line. */
function chordEnd({ radius, length }: Maneuver, rear: Point, chord: number): Point {
  const bend = length / radius;
  const end = pointOnCurve(radius, bend);
  if (distanceBetween(rear, end) <= chord + 1e-9) {
    const [cos, sin] = [Math.cos(bend), Math.sin(bend)];
    const along = (rear.x - end.x) * cos + (rear.y - end.y) * sin;
    const across = (rear.y - end.y) * cos - (rear.x - end.x) * sin;
    const beyond = along + Math.sqrt(Math.max(0, chord ** 2 - across ** 2));
    return { x: end.x + beyond * cos, y: end.y + beyond * sin };
  }
  const fromCentre = distanceBetween(rear, { x: 0, y: radius });
  const sweep = Math.acos((fromCentre ** 2 + radius ** 2 - chord ** 2) / (2 * fromCentre * radius));
  return pointOnCurve(radius, Math.atan2(rear.x, radius - rear.y) + sweep);
}

/** How far the trailing edge travels in a whole maneuver: across the base, then along the template. */
export function fullTravel(start: Base, maneuver: Maneuver): number {
  return maneuver.speed === 0 ? 0 : start.size + maneuver.length;
}

/** Where a ship stands once its trailing edge has gone `travel` along the path, with the template centred under it. */
export function poseAfter(start: Base, maneuver: Maneuver, travel: number): Pose {
  if (maneuver.bend === 0) {
    const way = directionOf(maneuver.edge);
    return roundPose(offsetPose(start, way.x * travel, way.y * travel, maneuver.pivot));
  }
  const side = Math.sign(maneuver.bend);
  const rear = pointOnPath(maneuver, travel - start.size);
  const front = chordEnd(maneuver, rear, start.size);
  const turn = Math.atan2(front.y - rear.y, front.x - rear.x) / RADIANS_PER_DEGREE;
  return roundPose(
    offsetPose(start, (start.size + rear.x + front.x) / 2, (side * (rear.y + front.y)) / 2, side * turn),
  );
}

/** Where a maneuver ends if nothing is in the way. */
export function endPose(start: Base, maneuver: Maneuver): Pose {
  const pose = poseAfter(start, maneuver, fullTravel(start, maneuver));
  return maneuver.reversal === 0 ? pose : roundPose({ ...pose, heading: pose.heading + maneuver.reversal });
}

/** Does the first `length` of the template, laid against `start`, overlap the obstacle? */
export function templateOverlaps(start: Base, maneuver: Maneuver, length: number, obstacle: Polygon): boolean {
  if (length <= TOLERANCE) return false;
  const half = TEMPLATE_WIDTH / 2;
  const frame = offsetPose({ x: start.x, y: start.y, heading: start.heading + maneuver.edge }, start.size / 2, 0, 0);
  if (maneuver.bend === 0) {
    const strip = [
      { x: 0, y: -half },
      { x: length, y: -half },
      { x: length, y: half },
      { x: 0, y: half },
    ];
    return overlaps(place(strip, frame), obstacle);
  }
  // The obstacle's part inside the curve's wedge is convex, so it meets the ring if their radii overlap.
  const side = Math.sign(maneuver.bend);
  const centre = offsetPose(frame, 0, side * maneuver.radius, 0);
  const endHeading = frame.heading + (side * length) / maneuver.radius / RADIANS_PER_DEGREE;
  const inWedge = clip(clip(obstacle, centre, directionOf(frame.heading)), centre, directionOf(endHeading + 180));
  return (
    inWedge.some((point) => distanceBetween(point, centre) > maneuver.radius - half + TOLERANCE) &&
    distanceToOutline(centre, inWedge) < maneuver.radius + half - TOLERANCE
  );
}
