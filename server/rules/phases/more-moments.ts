import type { Obstacle } from "../../../shared/protocol/board.ts";

declare module "../timing/moments.ts" {
  interface Moments {
    /** After a sensor echo, and whatever it landed on. */
    echoed: null;
  }

  interface Values {
    /** Whether the token is an obstacle to this ship. */
    isObstacle: { value: boolean; moment: Obstacle };
    /** Without it, "overlapped" does not open, and a bump costs no action. */
    mindsOverlaps: { value: boolean; moment: null };
    /** What it rolls if it defends against a minefield or obstacle. */
    hazardDefenseDice: { value: number; moment: null };
    /** Whether its player may pick another maneuver once the dials are locked. */
    mayChangeManeuver: { value: boolean; moment: null };
    /** What cards add to its hull for as long as they work. */
    hullBonus: { value: number; moment: null };
  }
}
