import type { VNode } from "preact";
import { TABLE_SIDE } from "../../../../shared/geometry/base.ts";
import { scatter } from "./scatter.ts";

const LAYERS = [
  { stars: 260, width: 1.1, opacity: 0.4 },
  { stars: 70, width: 1.8, opacity: 0.55 },
  { stars: 16, width: 2.8, opacity: 0.7 },
].map(({ stars, width, opacity }) => {
  const along = (index: number): number => Math.round(scatter(index * width) * TABLE_SIDE);
  const dots = Array.from({ length: stars }, (_, star) => `M${along(2 * star + 1)} ${along(2 * star + 2)}h0`);
  return (
    <path
      key={width}
      d={dots.join("")}
      stroke="#cfe0ff"
      stroke-width={width}
      stroke-linecap="round"
      opacity={opacity}
    />
  );
});

export function Stars(): VNode {
  return <g>{LAYERS}</g>;
}
