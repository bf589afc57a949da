import { hashOf } from "../../../shared/fairness/stream.ts";
import { type Replay, boardAfter } from "../../../shared/protocol/replay.ts";
import type { TableSummary } from "../../../shared/protocol/requests.ts";
import type { StoredTable, TableWrite } from "../../store/store.ts";
import { Refusal } from "../../engine/errors.ts";
import { buildReplay } from "../replay.ts";
import type { History } from "../resume.ts";
import { SAVE_FORMAT, type TableRecord, fleetsOf, seatHeldBy, takenSeats } from "../table/record.ts";
import { reportOf } from "../table/report.ts";
import type { Table } from "../table/table.ts";
import type { TimedEntry } from "./broadcast.ts";

function parse({ record, journal }: StoredTable): { record: TableRecord; journal: TimedEntry[] } {
  const parsed = JSON.parse(record) as TableRecord;
  if (parsed.format > SAVE_FORMAT)
    throw new Refusal("This match was saved by a newer release. Upgrade the server to open it.");
  return { record: parsed, journal: journal.map((entry) => JSON.parse(entry) as TimedEntry) };
}

export interface StoredHistory extends History {
  readonly journal: readonly TimedEntry[];
}

export const NO_HISTORY: StoredHistory = { board: undefined, events: [], journal: [] };

export function readTable(stored: StoredTable): { record: TableRecord; history: StoredHistory } {
  const { record, journal } = parse(stored);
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

export function playersOf(record: TableRecord): string[] {
  return record.seats.flatMap((seat) => seat?.players ?? []);
}

/** Counts `entry` into the table's journal, and gives the rows to store. */
export function writeOf(table: Table, entry: TimedEntry | undefined, playersChanged: boolean): TableWrite {
  const { record } = table;
  const { id, status, openedAt, settings } = record;
  const journal = entry && { seq: record.entries++, entry: JSON.stringify(entry) };
  const players = takenSeats(record).map(([, { name }]) => name);
  const isOpen = status === "lobby" || status === "playing";
  const round = settings.delaySeconds > 0 ? 0 : (table.board?.round ?? 0);
  const invite = settings.listed && record.seats.includes(null) ? record.invite : undefined;
  const summary: TableSummary = { id, status, players, seats: settings.seats, round, invite, openedAt };
  return {
    id,
    isOpen,
    listedAt: isOpen && settings.listed ? openedAt : null,
    dueAt: table.duty?.at ?? null,
    summary: JSON.stringify(summary),
    report: record.oversight && JSON.stringify(reportOf(table)),
    record: JSON.stringify(record),
    journal,
    players: playersChanged ? playersOf(record) : undefined,
  };
}
