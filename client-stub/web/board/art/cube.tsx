import type { VNode } from "preact";
import { scatter } from "./scatter.ts";

/** Boxes strewn over a face 100 units square. */
function plating(seed: number, boxes: number, largest: number): string {
  return Array.from({ length: boxes }, (_, box) => {
    const roll = (which: number): number => scatter(seed + 4 * box + which);
    const [width, height] = [2 + Math.round(roll(0) * largest), 1 + Math.round(roll(1) ** 2 * largest)];
    return `M${Math.round(roll(2) * (100 - width))} ${Math.round(roll(3) * (100 - height))}h${width}v${height}h${-width}z`;
  }).join("");
}

const FACES = [
  { transform: "matrix(0.98 0 0 0.98 -62 -62)", fill: "#27322f" },
  { transform: "matrix(0.98 0 0.26 0.26 -62 36)", fill: "#44544f" },
  { transform: "matrix(0.26 0.26 0 0.98 36 -62)", fill: "#151d1b" },
].map(({ transform, fill }, face) => (
  <g key={transform} transform={transform}>
    <rect width="100" height="100" fill={fill} stroke="#7e948c" stroke-width="0.9" />
    <path d={plating(1000 * face + 1, 46, 22)} fill="#000" opacity="0.4" />
    <path d={plating(1000 * face + 301, 64, 26)} fill="none" stroke="#8fa59d" stroke-width="0.5" opacity="0.6" />
    <path d={plating(1000 * face + 701, 22, 4)} fill="#5dff9b" opacity="0.85" />
  </g>
));

/** Drawn about the origin with y up, to fit the Cube's base. */
export function CubeArt(): VNode {
  return <g>{FACES}</g>;
}
