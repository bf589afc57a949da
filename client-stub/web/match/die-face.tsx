import type { VNode } from "preact";
import type { DieName, Face } from "../../../shared/odds/dice.ts";

import "./die-face.css";

export const FACES: Readonly<Record<Face, { name: string; glyph: string }>> = {
  hit: { name: "Hit", glyph: "M0-4.5A4.5 4.5 0 1 1 0 4.5 4.5 4.5 0 1 1 0-4.5" },
  crit: {
    name: "Critical",
    glyph: "M0-8l1.7 4 4-1.7L4-1.7 8 0 4 1.7l1.7 4-4-1.7L0 8-1.7 4l-4 1.7L-4 1.7-8 0l4-1.7-1.7-4 4 1.7z",
  },
  battleStations: { name: "Battle Stations", glyph: "M0-7L7 5H-7zM0-2.5L-3 2.8H3z" },
  evade: { name: "Evade", glyph: "M-6-6h4l4 6-4 6h-4l4-6zM0-6h3l4 6-4 6H0l4-6z" },
  doubleHit: { name: "Double Hit", glyph: "M-4 0a4 4 0 1 1 .1 0zM4 8a4 4 0 1 1 .1 0z" },
  blank: { name: "Blank", glyph: "" },
};

interface DieFaceProps {
  readonly face: Face;
  readonly die: DieName;
  readonly isCancelled?: boolean;
}

export function DieFace({ face, die, isCancelled = false }: DieFaceProps): VNode {
  const name = `${FACES[face].name}${isCancelled ? ", cancelled" : ""}`;
  return (
    <svg class={`die ${die} ${isCancelled ? "cancelled" : ""}`} viewBox="-11 -11 22 22" role="img" aria-label={name}>
      <title>{name}</title>
      <rect x="-10.5" y="-10.5" width="21" height="21" rx={die === "attack" || die === "eliteAttack" ? 3 : 8} />
      <path d={FACES[face].glyph} />
      {isCancelled && <line x1="-10" y1="10" x2="10" y2="-10" />}
    </svg>
  );
}
