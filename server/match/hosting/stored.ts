import jsonPatch, { type Operation } from "fast-json-patch";
import { hashOf } from "../../../shared/fairness/stream.ts";
import { type Replay, boardAfter } from "../../../shared/protocol/replay.ts";
import type { TableSummary } from "../../../shared/protocol/requests.ts";
import { required } from "../../../shared/required.ts";
import type { StoredTable, TableRow, TableWrite } from "../../store/store.ts";
import { Refusal } from "../../engine/errors.ts";
import { Tracker } from "../../engine/tracker.ts";
import { buildReplay } from "../replay.ts";
import type { History } from "../resume.ts";
import { SAVE_FORMAT, type TableRecord, fleetsOf, seatHeldBy, takenSeats } from "../table/record.ts";
import { type TableReport, reportOf } from "../table/report.ts";
import type { Table } from "../table/table.ts";
import type { TimedEntry } from "./broadcast.ts";

function parse({ record, journal }: StoredTable): { record: TableRecord; journal: TimedEntry[] } {
  const parsed = JSON.parse(record) as TableRecord;
  if (parsed.format > SAVE_FORMAT)
    throw new Refusal("This match was saved by a newer release. Upgrade the server to open it.");
  return { record: parsed, journal: journal.map((entry) => JSON.parse(entry) as TimedEntry) };
}

interface StoredHistory extends History {
  readonly journal: readonly TimedEntry[];
}

export function readTable(stored: StoredTable): { record: TableRecord; history: StoredHistory } {
  const { record, journal } = parse(stored);
  for (const change of stored.changes.slice(record.entries))
    jsonPatch.applyPatch(record, JSON.parse(required(change ?? undefined, "change")) as Operation[]);
  const board = journal.length > 0 ? boardAfter(journal) : undefined;
  return { record, history: { board, events: journal.flatMap(({ events }) => events), journal } };
}

/** `player` may have it at once if they played; everyone else waits out the broadcast delay. */
export function readReplay(stored: StoredTable, now: number, player: string | undefined): Replay {
  const { record, journal } = parse(stored);
  const { delaySeconds } = record.settings;
  const isHeldBack = delaySeconds > 0 && (journal.at(-1)?.at ?? 0) + delaySeconds * 1000 > now;
  if (record.status !== "finished" || (isHeldBack && seatHeldBy(record, player ?? "") === undefined)) {
    throw new Refusal("A match has a replay only once it is over.");
  }
  const seats = takenSeats(record).map(([, seat]) => seat);
  const secrets = {
    seed: record.seed,
    entropy: seats.map(({ entropy }) => entropy),
    fleets: fleetsOf(record),
  };
  const header = { rules: record.rules, players: seats.map(({ name }) => name), commitment: hashOf(record.seed) };
  return buildReplay({ ...header, secrets: record.embargoed ? undefined : secrets }, journal);
}

/** What the store holds of a table. */
export interface Saved {
  /** A snapshot. */
  readonly record: TableRecord;
  readonly listing: Listing;
}

const trackers = new WeakMap<Table, Tracker<Saved>>();

export interface Commit {
  readonly write: TableWrite;
  readonly entry: TimedEntry | undefined;
  readonly saved: Saved;
}

interface Listing {
  readonly summary: TableSummary;
  readonly report: TableReport | null;
  readonly players: readonly (readonly string[] | undefined)[];
}

function listingOf(table: Table): Listing {
  const { record } = table;
  const { id, status, openedAt, settings } = record;
  const names = takenSeats(record).map(([, { name }]) => name);
  const round = settings.delaySeconds > 0 ? 0 : (table.board?.round ?? 0);
  const invite = settings.listed && record.seats.includes(null) ? record.invite : undefined;
  return {
    summary: { id, status, players: names, seats: settings.seats, round, invite, openedAt },
    report: record.oversight && reportOf(table),
    players: record.seats.map((seat) => seat?.players),
  };
}

export function savedOf(table: Table): Saved {
  // A save is made of snapshots already.
  const live = { record: { ...table.record, save: null }, listing: listingOf(table) };
  const { record, listing } = trackers.getOrInsertComputed(table, () => new Tracker()).snapshot(live);
  return { record: { ...record, save: table.record.save }, listing };
}

function rowOf({ record, listing }: Saved): TableRow {
  const isOpen = record.status === "lobby" || record.status === "playing";
  return {
    isOpen,
    listedAt: isOpen && record.settings.listed ? record.openedAt : null,
    summary: JSON.stringify(listing.summary),
    report: listing.report && JSON.stringify(listing.report),
    record: JSON.stringify(record),
  };
}

/**
 * Settles a table after a change, and gives what to store. Most commands add one row to the journal, with what they
 * changed in the record. The whole record is written only when lists or events would show something new.
 */
export function commitOf(table: Table, now: number, before?: Saved): Commit {
  const { record } = table;
  const settled = table.settle(now);
  const { endsAt, pausedAt } = record.clock;
  const entry = settled && { ...settled, at: now, endsAt: endsAt ?? 0, pausedAt: pausedAt ?? 0 };
  const seq = entry ? record.entries++ : 0;
  const saved = savedOf(table);
  const isSmall = entry && saved.listing === before?.listing;
  const change = isSmall ? JSON.stringify(jsonPatch.compare(before.record, saved.record)) : null;
  const { players } = saved.listing;
  const write = {
    id: record.id,
    row: isSmall ? undefined : rowOf(saved),
    journal: entry && { seq, entry: JSON.stringify(entry), change },
    players: players === before?.listing.players ? undefined : players.flatMap((each) => each ?? []),
  };
  return { write, entry, saved };
}
