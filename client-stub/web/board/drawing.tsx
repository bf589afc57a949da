import type { VNode } from "preact";
import type { Base, Pose } from "../../../shared/geometry/base.ts";
import { type Line, type Point, type Polygon, distanceBetween, pointAlong } from "../../../shared/geometry/polygon.ts";

// The board is drawn in the table's own millimetres, with y to the north.

export function pointsOf(polygon: Polygon): string {
  return polygon.map(({ x, y }) => `${x},${y}`).join(" ");
}

export function transformOf({ x, y, heading }: Pose): string {
  return `translate(${x} ${y}) rotate(${heading})`;
}

/** Text is flipped back, or it would be upside down. */
export function Label({ at, text, class: kind = "" }: { at: Point; text: string | number; class?: string }): VNode {
  return (
    <text class={`label ${kind}`} transform={`translate(${at.x} ${at.y}) scale(1 -1)`}>
      {text}
    </text>
  );
}

/** A square about the origin. With a margin, it is everything within that distance of the square. */
export function Square({ size, margin = 0, class: kind }: { size: number; margin?: number; class?: string }): VNode {
  const half = size / 2 + margin;
  return <rect class={kind} x={-half} y={-half} width={2 * half} height={2 * half} rx={margin} />;
}

export function Ring({ around }: { around: Base }): VNode {
  return <circle class="ring" cx={around.x} cy={around.y} r={around.size * 0.85} />;
}

export interface Ruling {
  readonly line: Line;
  readonly text: string;
}

const SHORT_LINE = 70;

/** `textAt` is how far along the line its words go. */
export function MeasuringLine({
  line: { from, to },
  text,
  class: kind = "",
  textAt = 0.5,
}: Ruling & { class?: string; textAt?: number }): VNode {
  // Words on a short line would hide the pieces at its ends.
  const { x, y } = pointAlong(from, to, textAt);
  const lift = distanceBetween(from, to) < SHORT_LINE ? 48 : 12;
  return (
    <g class={`measure ${kind}`}>
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <circle cx={from.x} cy={from.y} r="2.5" />
      <circle cx={to.x} cy={to.y} r="2.5" />
      <Label at={{ x, y: y + lift }} text={text} />
    </g>
  );
}
