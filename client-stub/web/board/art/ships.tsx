import type { VNode } from "preact";
import { silhouetteOf } from "./silhouettes.ts";

/** Fits a standard base, facing along x. */
export function ShipArt({ shipClass }: { shipClass: string | undefined }): VNode {
  const half = silhouetteOf(shipClass);
  return (
    <g class="hull">
      <path d={half} />
      <path d={half} class="shaded" transform="scale(1 -1)" />
    </g>
  );
}
