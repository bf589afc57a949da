import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { BOOSTERS } from "../../../../shared/catalog/sets.ts";
import { checkFleet } from "../../../../shared/fleet/check.ts";
import { shipChoices } from "../../../../shared/fleet/choices.ts";
import { MAX_NAME_LENGTH, MAX_SHIPS, type Fleet } from "../../../../shared/fleet/fleet.ts";
import { resolveFormat } from "../../../../shared/fleet/formats.ts";
import { counted } from "../../../../shared/fleet/legality/problem.ts";
import { normalizeFleet } from "../../../../shared/fleet/normalize.ts";
import { Problem } from "../../ui/problem.tsx";
import { hasBoosterShip } from "../booster.ts";
import { Chooser, type Offer } from "../cards/chooser.tsx";
import { useFocusOnNewShip, useKeptFocus } from "../focus.ts";
import { Problems, Warnings } from "../problems.tsx";
import { NOT_SAVED, type Saved } from "../saved.ts";
import { limitOf } from "../words.ts";
import type { Bench } from "./bench.ts";
import { BoosterPanel } from "./booster-panel.tsx";
import { ExportPanel } from "./export-panel.tsx";
import { FormatPanel } from "./format-panel.tsx";
import { OrderPanel } from "./order-panel.tsx";
import { ResourcePanel } from "./resource-panel.tsx";
import { ShipPanel } from "./ship-panel.tsx";
import { TrialPanel } from "./trial-panel.tsx";
import { useWork, type Opened, type Work } from "./use-work.ts";

function NameRow({ work: { build, saveState, change } }: { work: Work }): VNode {
  return (
    <>
      <div class="fleet-name">
        <label class="field">
          Fleet name
          <input
            type="text"
            maxLength={MAX_NAME_LENGTH}
            placeholder="Unnamed fleet"
            value={build.fleet.name}
            onInput={({ currentTarget }) => change({ fleet: { ...build.fleet, name: currentTarget.value } })}
          />
        </label>
        {saveState === "unsaved" || saveState === "failed" ? (
          <button type="button" onClick={() => change({})}>
            Save
          </button>
        ) : (
          <span class="note">Saved</span>
        )}
      </div>
      <Problem text={saveState === "failed" ? NOT_SAVED : undefined} />
      {saveState === "copied" && (
        <p class="warn" role="alert">
          Another tab changed or deleted this fleet, so this version is saved as a separate fleet.
        </p>
      )}
    </>
  );
}

interface TotalBarProps {
  readonly bench: Bench;
  readonly onShowProblems: () => void;
  readonly children: ComponentChildren;
}

function TotalBar({ bench: { verdict, setting }, onShowProblems, children }: TotalBarProps): VNode {
  const { total } = verdict.price;
  const most = setting.format.limit + setting.format.boosterLimit;
  const isOver = verdict.problems.some(({ kind }) => kind === "limit");
  return (
    <div class={isOver ? "fleet-bar over" : "fleet-bar"}>
      <p role="status" aria-label="Total">
        <b>{total}</b> / {limitOf(setting.format)}
      </p>
      {verdict.legal ? (
        <span class="tag good">Legal</span>
      ) : (
        <button type="button" class="small danger" onClick={onShowProblems}>
          {counted(verdict.problems.length, "problem")}
        </button>
      )}
      <div class="row">{children}</div>
      <progress aria-hidden="true" value={total} max={most || 1} />
    </div>
  );
}

interface EditorProps {
  readonly opened: Opened;
  readonly onSaved?: (saved: Saved) => void;
  /** Given at a table, where the format is fixed. */
  readonly onUse?: (fleet: Fleet) => void;
}

export function Editor({ opened, onSaved, onUse }: EditorProps): VNode {
  const work = useWork(opened, onSaved);
  const { fleet } = work.build;
  const [offer, setOffer] = useState<Offer>();
  const whole = useRef<HTMLDivElement>(null);
  const check = useRef<HTMLElement>(null);
  useFocusOnNewShip(whole, fleet);
  const noteFocus = useKeptFocus(whole, fleet);

  const format = resolveFormat(work.build.format);
  const booster = format.boosterLimit > 0 ? work.build.booster : undefined;
  const verdict = useMemo(() => checkFleet(fleet, format, booster), [work.build]);
  const bench: Bench = { fleet, verdict, setting: { format, booster }, edit: work.edit, offer: setOffer };
  const addShip = (): void => {
    const factions = verdict.price.ships[0]?.ship.card.factions;
    setOffer({ title: "Add a ship", type: "ship", choices: shipChoices(fleet, bench.setting), factions });
  };

  return (
    <div ref={whole} class="stack fleet-editor" tabIndex={-1} onFocusIn={noteFocus}>
      <NameRow work={work} />
      <TotalBar bench={bench} onShowProblems={() => check.current?.focus()}>
        <button type="button" class="small" disabled={!work.undo} onClick={work.undo}>
          Undo
        </button>
        {onUse && (
          <button
            type="button"
            class="small primary"
            disabled={!verdict.legal}
            onClick={() => onUse(normalizeFleet(fleet))}
          >
            Use this fleet
          </button>
        )}
      </TotalBar>
      <div class="fleet-layout">
        <div class="stack">
          {booster && !hasBoosterShip(fleet, booster) && <BoosterPanel bench={bench} booster={booster} />}
          {verdict.price.ships.map((priced, index) => (
            <ShipPanel key={index} bench={bench} priced={priced} index={index} />
          ))}
          <button
            type="button"
            class="fleet-slot fleet-add-ship"
            disabled={fleet.ships.length >= MAX_SHIPS}
            onClick={addShip}
          >
            + Add a ship
          </button>
          <ResourcePanel bench={bench} />
          <OrderPanel bench={bench} />
        </div>
        <div class="stack">
          <section ref={check} class="panel stack" tabIndex={-1}>
            <h2>{verdict.legal ? "This fleet is legal" : "Not legal yet"}</h2>
            <Problems verdict={verdict} />
            <Warnings verdict={verdict} />
          </section>
          {!onUse && <FormatPanel work={work} />}
          <TrialPanel fleet={fleet} />
          <ExportPanel fleet={fleet} prices={format.prices} />
        </div>
      </div>
      {offer && (
        <Chooser
          offer={offer}
          spent={`The fleet stands at ${verdict.price.total} of ${limitOf(format)}.`}
          boosterCards={booster ? BOOSTERS[booster].cards : []}
          onPick={work.edit}
          onClose={() => setOffer(undefined)}
        />
      )}
    </div>
  );
}
