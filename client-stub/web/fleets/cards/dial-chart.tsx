import type { VNode } from "preact";
import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { maneuverById, type ManeuverId } from "../../../../shared/geometry/maneuver.ts";
import { Dial } from "../../prompts/dial.tsx";
import "../../prompts/prompts.css";

const ON_NO_DIAL: ManeuverId = "straight-0";
const nothing = (): undefined => undefined;

/** The dial that the ship will have in play, as a picture. */
export function DialChart({ dial }: { dial: readonly DialEntry[] }): VNode {
  const words = [...Map.groupBy(dial, ({ color }) => color)].map(
    ([color, entries]) => `${color}: ${entries.map(({ maneuver }) => maneuverById(maneuver).label).join(", ")}`,
  );
  return (
    <div class="fleet-dial" role="img" aria-label={`Dial. ${words.join("; ")}`}>
      <div inert>
        <Dial label="Dial" dial={dial} chosen={ON_NO_DIAL} warningFor={nothing} onChoose={nothing} onPoint={nothing} />
      </div>
    </div>
  );
}
