import { type Base, type Pose, offsetPose, roundPose } from "./base.ts";
import { STRAIGHT_UNIT, TEMPLATE_WIDTH } from "./maneuver.ts";

export interface Echo {
  readonly side: "left" | "right";
  /** The straight template used. */
  readonly speed: number;
  /** Millimetres forward; negative is backward. */
  readonly slide: number;
}

/** The template may meet each base anywhere along its side, without overhanging. */
export function longestSlide(start: Base): number {
  return start.size - TEMPLATE_WIDTH;
}

export function echoPose(start: Base, { side, speed, slide }: Echo): Pose {
  return roundPose(offsetPose(start, slide, (side === "left" ? 1 : -1) * (start.size + speed * STRAIGHT_UNIT), 0));
}
