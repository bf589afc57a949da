import { useEffect, useState } from "preact/hooks";
import { z } from "zod";
import { findCard } from "../../../shared/catalog/cards.ts";
import { BOOSTER_IDS } from "../../../shared/catalog/sets.ts";
import { fleetSchema, type Fleet } from "../../../shared/fleet/fleet.ts";
import { formatChoiceSchema } from "../../../shared/fleet/formats.ts";

/** Each fleet has a key of its own, so that tabs which save different fleets cannot undo each other's work. */
const PREFIX = "wolf359.fleet.";
const VERSION = 1;

export const NOT_SAVED =
  "This browser's storage is full or turned off, so the fleet is not saved. Export it to keep it.";

function holdsKnownCards({ ships, resources = [], sideboard = [] }: Fleet): boolean {
  const cards = [...ships.flatMap((ship) => ship.cards), ...resources, ...sideboard];
  return ships.every(({ ship }) => findCard(ship)?.type === "ship") && cards.every(findCard);
}

const buildSchema = z.object({
  fleet: fleetSchema.refine(holdsKnownCards),
  format: formatChoiceSchema,
  booster: z.enum(BOOSTER_IDS).optional(),
});
const recordSchema = buildSchema.extend({ version: z.literal(VERSION), savedAt: z.number() });

/** A fleet and what it is built for. */
export type Build = z.infer<typeof buildSchema>;

export interface Saved {
  readonly id: string;
  readonly savedAt: number;
  readonly build: Build;
}

export interface Shelf {
  /** The latest first. */
  readonly fleets: readonly Saved[];
  /** How many records are damaged or of another version. They are left as they are. */
  readonly unreadable: number;
}

export function readSaved(id: string): Saved | undefined {
  try {
    const { savedAt, fleet, format, booster } = recordSchema.parse(JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
    return { id, savedAt, build: { fleet, format, booster } };
  } catch {
    return undefined;
  }
}

function savedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

function readShelf(): Shelf {
  const ids = savedIds();
  const fleets = ids.flatMap((id) => readSaved(id) ?? []).toSorted((first, second) => second.savedAt - first.savedAt);
  return { fleets, unreadable: ids.length - fleets.length };
}

/** The browser tells only the other tabs. */
function announce(): void {
  dispatchEvent(new StorageEvent("storage"));
}

function isUntouched({ id, savedAt }: Saved): boolean {
  return readSaved(id)?.savedAt === savedAt;
}

/**
 * Replaces `previous`, unless another tab has changed it since: then, as without one, it saves under a new id.
 * Returns nothing if the browser refuses.
 */
export function save(build: Build, previous?: Saved): Saved | undefined {
  const id = previous && isUntouched(previous) ? previous.id : crypto.getRandomValues(new Uint8Array(8)).toHex();
  const savedAt = Math.max(Date.now(), (previous?.savedAt ?? 0) + 1);
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, savedAt, ...build }));
  } catch {
    return undefined;
  }
  announce();
  return { id, savedAt, build };
}

export function remove({ id }: Saved): void {
  localStorage.removeItem(PREFIX + id);
  announce();
}

/** The saved fleets, kept up to date with every tab. */
export function useShelf(): Shelf {
  const [shelf, setShelf] = useState(readShelf);
  useEffect(() => {
    const refresh = (): void => setShelf(readShelf());
    addEventListener("storage", refresh);
    refresh();
    return () => removeEventListener("storage", refresh);
  }, []);
  return shelf;
}
