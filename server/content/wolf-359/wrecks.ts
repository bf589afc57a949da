import type { Polygon } from "../../../shared/geometry/polygon.ts";

export interface Wreck {
  readonly id: string;
  readonly name: string;
  readonly shape: Polygon;
}

/** `points` is x,y pairs in millimetres, counter-clockwise round a convex outline. */
function wreck(id: string, name: string, points: string): Wreck {
  const shape = points.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return { x, y };
  });
  return { id, name, shape };
}

/** Our own outlines, each about 1" by 2.5". What is drawn is what is measured. */
export const WRECKS: readonly Wreck[] = [
  wreck("buran", "U.S.S. Buran", "31,-4 31,6 14,12.5 -20,11 -32,2 -27,-10 6,-12.5"),
  wreck("melbourne", "U.S.S. Melbourne", "32,0 20,9 -14,10 -32,5 -30,-7 12,-10"),
  wreck("kyushu", "U.S.S. Kyushu", "32,-2 24,11 8,13 -31,6 -31,-4 16,-13"),
  wreck("princeton", "U.S.S. Princeton", "30,-9 32,4 2,12.5 -28,12 -32,-3 -12,-12.5"),
  wreck("firebrand", "U.S.S. Firebrand", "33,-6 32,8 18,14 -22,14 -33,6 -32,-9 -18,-14 20,-14"),
  wreck("nebula", "Nebula-class wreck", "32,3 4,13 -24,12 -32,-1 -22,-12 22,-11"),
];
