import type { VNode } from "preact";
import { RADIANS_PER_DEGREE } from "../../../../shared/geometry/base.ts";
import { type Polygon, distanceBetween, pointAlong } from "../../../../shared/geometry/polygon.ts";
import { pointsOf, transformOf } from "../drawing.tsx";

/** What is left of each ship, and where it still burns, drawn along the token's longest line. */
const REMAINS: Readonly<Record<string, { hull: string; fires: string }>> = {
  buran: {
    hull: "M6-8A9 9 0 1 1 6 8l4-5-4-3 3-4zM-24-2l22-2 3 3-3 4-22-1zM-18 5h13v2.5h-13z",
    fires: "M4 0h0M-19 6h0",
  },
  melbourne: {
    hull: "M25 0Q18 7 4 6l3-4-4-3 4-5Q18-6 25 0zM-25-1l21-3 2 2-22 3zM-19 3h15l-2 2.5h-13z",
    fires: "M3 3h0M-3-3h0M12-2h0",
  },
  kyushu: {
    hull: "M12-8a8 8 0 1 0 8 8l-7 1 2-5zM-24-2H2v4h-26zM-14-7H-1v3h-13zM-10 4H0v3h-10z",
    fires: "M16-3h0M-22 0h0",
  },
  princeton: {
    hull: "M8-7l10 1 6 5-5 3-2 4-9 1 2-7zM-22-2H3l-2 4h-23zM-16-7H-2v2.5h-14zM-18 4h9v2.5h-9zM-6 5l8 2-1 2-8-2z",
    fires: "M6 0h0M-8 6h0",
  },
  firebrand: {
    hull: "M0 0a10 10 0 0 1 17-7l-6 5 8 3-5 3 2 4A10 10 0 0 1 0 0zM-26-2h22l2 2-2 2h-22z",
    fires: "M14-2h0M17 4h0M-3 0h0",
  },
  nebula: {
    hull: "M4-9Q22-8 24 0L14-1 10-4zM5 9Q19 8 22 3L9 2zM-8-5l8 5-8 5zM-24-4l11-3 1 2.5-11 3zM-23 3l11 2-1 2.5-11-2z",
    fires: "M7-1h0M14 1h0M-11 0h0",
  },
};

export function WreckArt({ id, outline }: { id: string; outline: Polygon }): VNode {
  const [longest] = outline
    .flatMap((from, index) => outline.slice(index + 1).map((to) => ({ from, to })))
    .sort((a, b) => distanceBetween(b.from, b.to) - distanceBetween(a.from, a.to));
  const remains = REMAINS[id];
  const heading =
    longest && Math.atan2(longest.from.y - longest.to.y, longest.from.x - longest.to.x) / RADIANS_PER_DEGREE;
  return (
    <g class="wreck">
      <polygon points={pointsOf(outline)} />
      {remains && longest && (
        <g transform={transformOf({ ...pointAlong(longest.from, longest.to, 0.5), heading: heading ?? 0 })}>
          <path class="remains" d={remains.hull} />
          <path class="fires" d={remains.fires} />
        </g>
      )}
    </g>
  );
}
