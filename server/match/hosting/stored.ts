import { hashOf } from "../../../shared/fairness/stream.ts";
import { type Replay, boardAfter } from "../../../shared/protocol/replay.ts";
import type { TableSummary } from "../../../shared/protocol/requests.ts";
import { required } from "../../../shared/required.ts";
import type { StoredTable, TableWrite } from "../../store/store.ts";
import { Refusal } from "../../engine/errors.ts";
import type { Entry } from "../match.ts";
import { buildReplay } from "../replay.ts";
import type { History } from "../resume.ts";
import { SAVE_FORMAT, type TableRecord, takenSeats } from "../table/record.ts";
import type { Table } from "../table/table.ts";

function parse({ record, journal }: StoredTable): { record: TableRecord; journal: Entry[] } {
  const parsed = JSON.parse(record) as TableRecord;
  if (parsed.format > SAVE_FORMAT)
    throw new Refusal("This match was saved by a newer release. Upgrade the server to open it.");
  return { record: parsed, journal: journal.map((entry) => JSON.parse(entry) as Entry) };
}

export function readTable(stored: StoredTable): { record: TableRecord; history: History } {
  const { record, journal } = parse(stored);
  const board = journal.length > 0 ? boardAfter(journal) : undefined;
  return { record, history: { board, events: journal.flatMap(({ events }) => events) } };
}

export function readReplay(stored: StoredTable): Replay {
  const { record, journal } = parse(stored);
  if (record.status !== "finished") throw new Refusal("A match has a replay only once it is over.");
  const seats = takenSeats(record).map(([, seat]) => seat);
  const secrets = {
    seed: record.seed,
    entropy: seats.map(({ entropy }) => entropy),
    fleets: seats.map(({ fleet }) => required(fleet ?? undefined, "fleet")),
  };
  const header = { rules: record.rules, players: seats.map(({ name }) => name), commitment: hashOf(record.seed) };
  return buildReplay({ ...header, secrets: record.embargoed ? undefined : secrets }, journal);
}

export function playersOf(record: TableRecord): string[] {
  return record.seats.flatMap((seat) => seat?.players ?? []);
}

/** Counts `entry` into the table's journal, and gives the rows to store. */
export function writeOf(table: Table, entry: Entry | undefined, playersChanged: boolean): TableWrite {
  const { record } = table;
  const { id, status, openedAt } = record;
  const journal = entry && { seq: record.entries++, entry: JSON.stringify(entry) };
  const players = takenSeats(record).map(([, { name }]) => name);
  const summary: TableSummary = { id, status, players, round: table.board?.round ?? 0, openedAt };
  return {
    id,
    isOpen: status === "lobby" || status === "playing",
    dueAt: table.duty?.at ?? null,
    summary: JSON.stringify(summary),
    record: JSON.stringify(record),
    journal,
    players: playersChanged ? playersOf(record) : undefined,
  };
}
