import type { VNode } from "preact";
import type { DialEntry, ManeuverColor } from "../../../shared/catalog/types.ts";
import { type Maneuver, type ManeuverId, type ManeuverKind, maneuverById } from "../../../shared/geometry/maneuver.ts";

const STRAIGHT = "M0 8V-7m-4 4l4-5 4 5";
const BANK = "M-3 8Q-3 0 4-6m-6 0h6v6";
const TURN = "M-5 8V2q0-5 5-5h7m-4-4l4.5 4L3 1";
const ABOUT = "M-5 8V-3a4.5 4.5 0 0 1 9 0v7M0 0l4 5 4-5";
const FLANK = "M-7 0H7m-4-4l4.5 4L3 4";
const SPIN = "M-4-6v6h11m-4-4l4.5 4L3 4";
const ROTATE = "M-5 5a6 6 0 1 1 10-4m-3.5-2L5 2l3-3.5";

/** Columns run left to right as on the printed dial. An icon in a negative column is mirrored. */
const LAYOUT: Readonly<Record<ManeuverKind, { column: number; icon: string }>> = {
  "left-rotate90": { column: -2, icon: ROTATE },
  "left-rotate45": { column: -1, icon: ROTATE },
  "left-spin": { column: -4, icon: SPIN },
  "left-full-about": { column: -2.5, icon: ABOUT },
  "left-flank": { column: -3, icon: FLANK },
  "left-turn": { column: -2, icon: TURN },
  "left-bank": { column: -1, icon: BANK },
  straight: { column: 0, icon: STRAIGHT },
  stop: { column: 0, icon: "M-4-4h8v8h-8z" },
  astern: { column: 0, icon: "M0-8V7m-4-4l4 5 4-5" },
  "right-bank": { column: 1, icon: BANK },
  "right-turn": { column: 2, icon: TURN },
  "right-full-about": { column: 2.5, icon: ABOUT },
  "right-flank": { column: 3, icon: FLANK },
  "right-spin": { column: 4, icon: SPIN },
  "right-rotate45": { column: 1, icon: ROTATE },
  "right-rotate90": { column: 2, icon: ROTATE },
  "come-about": { column: 5, icon: ABOUT },
};

/** What the maneuver does to auxiliary power, so that colour is not the only sign of it. */
const MARKS: Readonly<Record<ManeuverColor, string>> = { green: "−", white: "", red: "+" };

function rowOf({ kind, speed }: Maneuver): number {
  return kind === "astern" ? -speed : speed;
}

export function ManeuverIcon({ maneuver }: { maneuver: ManeuverId }): VNode {
  const { column, icon } = LAYOUT[maneuverById(maneuver).kind];
  return (
    <svg class="maneuver-icon" viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={icon} transform={column < 0 ? "scale(-1 1)" : undefined} />
    </svg>
  );
}

interface DialProps {
  readonly label: string;
  readonly dial: readonly DialEntry[];
  readonly chosen: ManeuverId;
  readonly warningFor: (maneuver: ManeuverId) => string | undefined;
  readonly onChoose: (maneuver: ManeuverId) => void;
  readonly onPoint: (maneuver: ManeuverId | undefined) => void;
}

export function Dial({ label, dial, chosen, warningFor, onChoose, onPoint }: DialProps): VNode {
  const cells = dial
    .map((entry) => ({
      ...entry,
      row: rowOf(maneuverById(entry.maneuver)),
      column: LAYOUT[maneuverById(entry.maneuver).kind].column,
    }))
    .sort((a, b) => b.row - a.row || a.column - b.column);
  const rows = [...new Set(cells.map(({ row }) => row))];
  const columns = [...new Set(cells.map(({ column }) => column))].sort((a, b) => a - b);
  return (
    <div class="dial" role="group" aria-label={label} onPointerLeave={() => onPoint(undefined)}>
      {rows.map((row, index) => (
        <span key={row} aria-hidden="true" style={{ gridRow: String(index + 1), gridColumn: "1" }}>
          {Math.abs(row)}
        </span>
      ))}
      {cells.map(({ maneuver, color, row, column }) => {
        const warning = warningFor(maneuver);
        const name = `${maneuverById(maneuver).label}, ${color}${warning ? `. ${warning}` : ""}`;
        return (
          <button
            key={maneuver}
            type="button"
            class={color}
            style={{ gridRow: String(rows.indexOf(row) + 1), gridColumn: String(columns.indexOf(column) + 2) }}
            aria-label={name}
            title={name}
            aria-pressed={maneuver === chosen}
            onClick={() => onChoose(maneuver)}
            onPointerEnter={() => onPoint(maneuver)}
          >
            <ManeuverIcon maneuver={maneuver} />
            <span class="power-mark" aria-hidden="true">
              {MARKS[color]}
            </span>
            {warning && (
              <span class="danger-mark" aria-hidden="true">
                !
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
