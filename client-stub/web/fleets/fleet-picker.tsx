import type { VNode } from "preact";
import type { BoosterId } from "../../../shared/catalog/sets.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import type { FormatChoice } from "../../../shared/fleet/formats.ts";
import { PRESETS } from "../../../shared/fleet/presets.ts";

export interface FleetPickerProps {
  readonly format: FormatChoice;
  readonly booster?: BoosterId;
  readonly onChoose: (fleet: Fleet) => void;
}

/** The lobby's browser tests choose a preset by the button whose name starts with the preset's. */
export default function FleetPicker({ onChoose }: FleetPickerProps): VNode {
  return (
    <div class="row">
      {Object.values(PRESETS).map((fleet) => (
        <button key={fleet.name} type="button" onClick={() => onChoose(fleet)}>
          {fleet.name}
        </button>
      ))}
    </div>
  );
}
