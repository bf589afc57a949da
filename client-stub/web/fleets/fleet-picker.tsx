import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOOSTERS, type BoosterId } from "../../../shared/catalog/sets.ts";
import { checkFleet, type Verdict } from "../../../shared/fleet/check.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import { resolveFormat, type Format, type FormatChoice } from "../../../shared/fleet/formats.ts";
import { normalizeFleet } from "../../../shared/fleet/normalize.ts";
import { PRESETS } from "../../../shared/fleet/presets.ts";
import { fleetTotal } from "../../../shared/fleet/total.ts";
import { hasBoosterShip } from "./booster.ts";
import { Editor } from "./editor/editor.tsx";
import { FleetRow } from "./fleet-row.tsx";
import { takeFocus } from "./focus.ts";
import { ImportPanel } from "./import/import-panel.tsx";
import { save, useShelf } from "./saved.ts";
import { limitOf, rosterOf, titleOf } from "./words.ts";
import "./fleets.css";

export interface FleetPickerProps {
  readonly format: FormatChoice;
  readonly booster?: BoosterId;
  /** At an event the organizer can accept an illegal fleet. */
  readonly offersIllegal?: boolean;
  readonly onChoose: (fleet: Fleet) => void;
}

/** Leaves out a preset's last ships until it is within the limit. */
function trimmed(preset: Fleet, format: Format): Fleet {
  const fits = preset.ships.length <= 1 || fleetTotal(preset, format.prices) <= format.limit;
  return fits ? preset : trimmed({ ...preset, ships: preset.ships.slice(0, -1) }, format);
}

function Candidates({ format: choice, booster, offersIllegal, onChoose }: FleetPickerProps): VNode {
  const format = resolveFormat(choice);
  const { fleets } = useShelf();
  const [editing, setEditing] = useState<Fleet>();

  if (editing) {
    return (
      <div class="stack">
        <div class="row">
          <button type="button" class="small" ref={takeFocus} onClick={() => setEditing(undefined)}>
            Back to the fleets
          </button>
          <span class="note">Changes are saved as a new fleet.</span>
        </div>
        <Editor opened={{ build: { fleet: editing, format: choice, booster } }} onUse={onChoose} />
      </div>
    );
  }

  const lacksBoosterShip = (fleet: Fleet): boolean => booster !== undefined && !hasBoosterShip(fleet, booster);
  const keep = (fleet: Fleet): void => {
    const isSaved = fleets.some(({ build }) => JSON.stringify(normalizeFleet(build.fleet)) === JSON.stringify(fleet));
    if (!isSaved) save({ fleet, format: choice, booster });
  };
  const actions = (fleet: Fleet, { legal }: Verdict, onUse?: (fleet: Fleet) => void): VNode => {
    const use = (): void => {
      onUse?.(fleet);
      onChoose(normalizeFleet(fleet));
    };
    const isReady = legal && !lacksBoosterShip(fleet);
    return (
      <>
        {(legal || offersIllegal) && (
          <button type="button" class={isReady ? "small primary" : "small"} onClick={use}>
            {isReady ? "Use this fleet" : legal ? "Use without a booster ship" : "Hand in anyway"}
          </button>
        )}
        <button type="button" class={legal && !isReady ? "small primary" : "small"} onClick={() => setEditing(fleet)}>
          {legal && !isReady ? "Add the booster ship" : "Edit"}
        </button>
      </>
    );
  };

  return (
    <div class="stack">
      {booster && (
        <p>
          You were dealt the <strong>{BOOSTERS[booster].name}</strong> booster. Pick a fleet of up to {format.limit} SP,
          then add a ship of up to {format.boosterLimit} SP from the booster.
        </p>
      )}
      <ImportPanel format={format} booster={booster} actions={(fleet, verdict) => actions(fleet, verdict, keep)} />
      {fleets.length > 0 && (
        <>
          <h3>Your fleets</h3>
          <ul class="plain-list columns" aria-label="Saved fleets">
            {fleets.map(({ id, build: { fleet } }) => {
              const verdict = checkFleet(fleet, format, booster);
              return (
                <FleetRow key={id} fleet={fleet} verdict={verdict}>
                  {actions(fleet, verdict)}
                </FleetRow>
              );
            })}
          </ul>
        </>
      )}
      <h3>Presets</h3>
      <div class="columns fleet-presets">
        {Object.values(PRESETS).map((preset) => {
          const fleet = trimmed(preset, format);
          const { legal, problems, price } = checkFleet(fleet, format, booster);
          const take = legal && !lacksBoosterShip(fleet) ? onChoose : setEditing;
          return (
            <button key={fleet.name} type="button" class="fleet-card" onClick={() => take(fleet)}>
              <span class="fleet-line">
                <strong>{fleet.name}</strong> <span class="fleet-cost">{price.total} SP</span>
              </span>
              <span class="note">{rosterOf(fleet)}</span>
              {!legal && <span class="problem">{problems.map(({ message }) => message).join(" ")}</span>}
            </button>
          );
        })}
      </div>
      <button type="button" class="fleet-slot" onClick={() => setEditing({ name: "", ships: [] })}>
        Build a fleet of {limitOf(format)} here
      </button>
    </div>
  );
}

/** Folds up once a fleet is picked, which brings the lobby's next step into view. */
export default function FleetPicker({ format, booster, offersIllegal, onChoose }: FleetPickerProps): VNode {
  const [picked, setPicked] = useState<Fleet>();
  const pick = (fleet: Fleet): void => {
    setPicked(fleet);
    onChoose({ ...fleet, name: titleOf(fleet) });
  };
  return (
    <>
      <div hidden={picked !== undefined}>
        <Candidates format={format} booster={booster} offersIllegal={offersIllegal} onChoose={pick} />
      </div>
      {picked && (
        <ul class="plain-list">
          <FleetRow fleet={picked} verdict={checkFleet(picked, resolveFormat(format), booster)}>
            <button type="button" class="small" ref={takeFocus} onClick={() => setPicked(undefined)}>
              Pick another
            </button>
          </FleetRow>
        </ul>
      )}
    </>
  );
}
