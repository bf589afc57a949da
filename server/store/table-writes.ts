import type { Transaction } from "kysely";
import type { Database } from "./schema.ts";

type Db = Transaction<Database>;

export interface TableRow {
  readonly isOpen: boolean;
  readonly listedAt: string | null;
  readonly summary: string;
  readonly report: string | null;
  readonly record: string;
}

/** Each part is given only when it has changed. */
export interface TableWrite {
  readonly id: string;
  readonly row: TableRow | undefined;
  readonly journal: Omit<Database["journal"], "match_id"> | undefined;
  readonly players: readonly string[] | undefined;
}

type Columns = Omit<Database["matches"], "id" | "owner" | "due_at">;

function columnsOf({ isOpen, listedAt, summary, report, record }: TableRow): Columns {
  return { is_open: Number(isOpen), listed_at: listedAt, stalled_at: null, summary, report, record };
}

export async function writeTables(db: Db, writes: readonly TableWrite[]): Promise<void> {
  const entries = writes.flatMap(({ id, journal }) => (journal ? [{ match_id: id, ...journal }] : []));
  if (entries.length > 0) await db.insertInto("journal").values(entries).execute();
  for (const { id, row, players } of writes) {
    if (row) await db.updateTable("matches").set(columnsOf(row)).where("id", "=", id).execute();
    if (!players) continue;
    await db.deleteFrom("players").where("match_id", "=", id).execute();
    for (const player of players) await db.insertInto("players").values({ match_id: id, player }).execute();
  }
}

/** It has no owner at first. Does nothing if the id is taken. */
export async function createTable(db: Db, { row, ...rest }: TableWrite, dueAt: number | null): Promise<void> {
  if (!row) throw new Error("A new table needs its row");
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("matches")
    .values({ id: rest.id, due_at: dueAt, ...columnsOf(row) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows) await writeTables(db, [{ ...rest, row: undefined }]);
}
