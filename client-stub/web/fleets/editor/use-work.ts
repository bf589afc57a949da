import { useRef, useState } from "preact/hooks";
import type { Fleet } from "../../../../shared/fleet/fleet.ts";
import { save, type Build, type Saved } from "../saved.ts";

export type SaveState = "unsaved" | "saved" | "copied" | "failed";

export interface Work {
  readonly build: Build;
  readonly saveState: SaveState;
  readonly change: (change: Partial<Build>) => void;
  /** A change of cards, which can be undone. */
  readonly edit: (fleet: Fleet) => void;
  readonly undo: (() => void) | undefined;
}

export interface Opened {
  readonly build: Build;
  /** The record that edits replace. Without one, the first edit makes a new record. */
  readonly saved?: Saved;
}

/** A fleet being edited, saved at every change. */
export function useWork(opened: Opened, onSaved?: (saved: Saved) => void): Work {
  const [build, setBuild] = useState(opened.build);
  const [past, setPast] = useState<readonly Fleet[]>([]);
  const [saveState, setSaveState] = useState<SaveState>(opened.saved ? "saved" : "unsaved");
  const record = useRef(opened.saved);

  const change = (changed: Partial<Build>): void => {
    const next = { ...build, ...changed };
    setBuild(next);
    const saved = save(next, record.current);
    if (!saved) return setSaveState("failed");
    const isCopy = saveState === "copied" || (record.current !== undefined && record.current.id !== saved.id);
    setSaveState(isCopy ? "copied" : "saved");
    record.current = saved;
    onSaved?.(saved);
  };
  const edit = (fleet: Fleet): void => {
    setPast([...past, build.fleet]);
    change({ fleet });
  };
  const last = past.at(-1);
  const undo =
    last &&
    ((): void => {
      setPast(past.slice(0, -1));
      change({ fleet: { ...last, name: build.fleet.name } });
    });
  return { build, saveState, change, edit, undo };
}
