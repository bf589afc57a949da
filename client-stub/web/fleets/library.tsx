import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkFleet } from "../../../shared/fleet/check.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import { resolveFormat, type FormatChoice } from "../../../shared/fleet/formats.ts";
import { counted } from "../../../shared/fleet/legality/problem.ts";
import { normalizeFleet } from "../../../shared/fleet/normalize.ts";
import { PRESETS } from "../../../shared/fleet/presets.ts";
import { Problem } from "../ui/problem.tsx";
import type { Opened } from "./editor/use-work.ts";
import { FleetRow } from "./fleet-row.tsx";
import { takeFocus } from "./focus.ts";
import { FORMAT_TITLES, FormatFields } from "./format-fields.tsx";
import { ImportPanel } from "./import/import-panel.tsx";
import { NOT_SAVED, remove, save, useShelf, type Build, type Saved } from "./saved.ts";
import { titleOf } from "./words.ts";

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function SavedFleets({ onOpen }: { onOpen: (opened: Opened) => void }): VNode {
  const { fleets, unreadable } = useShelf();
  const [deleted, setDeleted] = useState<readonly Saved[]>([]);
  const [problem, setProblem] = useState<string>();
  const add = (build: Build): boolean => {
    const isSaved = save(build) !== undefined;
    setProblem(isSaved ? undefined : NOT_SAVED);
    return isSaved;
  };
  const discard = (saved: Saved): void => {
    remove(saved);
    setDeleted([...deleted, saved]);
  };
  const restore = (saved: Saved): void => {
    if (add(saved.build)) setDeleted(deleted.filter((each) => each !== saved));
  };
  return (
    <>
      {deleted.map((saved) => (
        <p key={saved.id} class="fleet-line warn" role="status">
          <span>Deleted {titleOf(saved.build.fleet)}.</span>
          <button type="button" class="small" ref={takeFocus} onClick={() => restore(saved)}>
            Undo
          </button>
        </p>
      ))}
      <Problem text={problem} />
      {fleets.length === 0 && <p class="muted">None yet. Fleets that you build or import are kept in this browser.</p>}
      <ul class="plain-list stack" aria-label="Saved fleets" hidden={fleets.length === 0}>
        {fleets.map((saved) => {
          const { fleet, format, booster } = saved.build;
          const copy = normalizeFleet({ ...fleet, name: `Copy of ${titleOf(fleet)}` });
          return (
            <FleetRow
              key={saved.id}
              fleet={fleet}
              verdict={checkFleet(fleet, resolveFormat(format), booster)}
              detail={`${FORMAT_TITLES[format.name ?? "open"]} format · saved ${times.format(saved.savedAt)}`}
            >
              <button type="button" class="small" onClick={() => onOpen({ build: saved.build, saved })}>
                Edit
              </button>
              <button type="button" class="small" onClick={() => add({ ...saved.build, fleet: copy })}>
                Duplicate
              </button>
              <button type="button" class="small" onClick={() => discard(saved)}>
                Delete
              </button>
            </FleetRow>
          );
        })}
      </ul>
      {unreadable > 0 && (
        <p class="warn">This version cannot read {counted(unreadable, "saved fleet")}. Nothing has been deleted.</p>
      )}
    </>
  );
}

interface LibraryProps {
  /** A share link that needs the player's attention before it can be opened. */
  readonly link?: string;
  readonly onOpen: (opened: Opened) => void;
}

export function Library({ link, onOpen }: LibraryProps): VNode {
  const [format, setFormat] = useState<FormatChoice>({});
  const start = (fleet: Fleet): void => onOpen({ build: { fleet, format } });
  const keep = (fleet: Fleet): void => onOpen({ build: { fleet, format }, saved: save({ fleet, format }) });
  return (
    <div class="columns fleet-library">
      <section class="panel stack">
        <div class="row spread">
          <h2>Your fleets</h2>
          <button type="button" class="primary" onClick={() => start({ name: "", ships: [] })}>
            New fleet
          </button>
        </div>
        <SavedFleets onOpen={onOpen} />
        <h3>Start from a preset</h3>
        <div class="row">
          {Object.values(PRESETS).map((fleet) => (
            <button key={fleet.name} type="button" class="small" onClick={() => start(fleet)}>
              {fleet.name}
            </button>
          ))}
        </div>
      </section>
      <section class="panel stack">
        <h2>Import a fleet</h2>
        <FormatFields value={format} onChange={setFormat} />
        <ImportPanel
          link={link}
          format={resolveFormat(format)}
          actions={(fleet) => (
            <button type="button" class="primary" onClick={() => keep(fleet)}>
              Save and edit
            </button>
          )}
        />
      </section>
    </div>
  );
}
