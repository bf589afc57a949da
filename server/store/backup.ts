import { copyFile, mkdtempDisposable, rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Kysely, type Transaction, sql } from "kysely";
import { evict } from "./hosts.ts";
import { requireCurrent } from "./migrations.ts";
import { type StoreLocation, openDatabase } from "./open.ts";
import type { Database } from "./schema.ts";
import { DATABASE_FILE } from "./sqlite.ts";

export type Copied = Record<"matches" | "events", number>;

const ROWS_AT_ONCE = 200;
const KEYS = {
  matches: ["id"],
  journal: ["match_id", "seq"],
  players: ["match_id", "player"],
  events: ["id"],
  hosts: ["id"],
} satisfies Record<Exclude<keyof Database, "service_time">, string[]>;

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

async function copyTable(from: AnyTables, to: AnyTables, table: string, key: string[]): Promise<number> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = from.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_AT_ONCE);
  let count = 0;
  for (let rows = await first.execute(); rows.length > 0;) {
    await to.insertInto(table).values(rows).execute();
    count += rows.length;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
  return count;
}

async function copyAll(from: Transaction<Database>, to: Transaction<Database>): Promise<Copied> {
  await requireCurrent(from);
  for (const table of ["matches", "events", "hosts"] as const) {
    if (await to.selectFrom(table).select("id").limit(1).executeTakeFirst())
      throw new Error(table === "hosts" ? "a server is using it" : `it holds ${table} already, and must be empty`);
  }
  const counts: Record<string, number> = {};
  for (const [table, key] of Object.entries(KEYS))
    counts[table] = await copyTable(from as never, to as never, table, key);
  const departed = await from.selectFrom("service_time").select("reached").executeTakeFirstOrThrow();
  await to.updateTable("service_time").set(departed).execute();
  // No server of the original owns anything in the copy.
  const hosts = await to.selectFrom("hosts").selectAll().execute();
  const now = Math.max(departed.reached, ...hosts.map(({ reached }) => reached));
  for (const host of hosts) await evict(to, host, now);
  return { matches: counts.matches ?? 0, events: counts.events ?? 0 };
}

/** Copies one moment of the source, and all of it or nothing. */
async function copyStore(source: StoreLocation, target: StoreLocation, isSourceLive: boolean): Promise<Copied> {
  await using from = await openDatabase(source, { onlooker: isSourceLive });
  await using to = await openDatabase(target);
  // A transaction of SQLite's sees one moment by itself.
  const reading = "url" in source ? from.transaction().setIsolationLevel("repeatable read") : from.transaction();
  return await reading.execute((read) => to.transaction().execute((write) => copyAll(read, write)));
}

/** A backup is a SQLite file, whichever database it came from. It appears only once it is whole. */
export async function backUp(store: StoreLocation, file: string): Promise<Copied> {
  await using scratch = await mkdtempDisposable(join(dirname(file), ".wolf359-"));
  const copied = await copyStore(store, { folder: scratch.path }, true);
  await rename(join(scratch.path, DATABASE_FILE), file);
  return copied;
}

/** Any migrations run on a copy, so the backup stays as it was. */
export async function restore(file: string, store: StoreLocation): Promise<Copied> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), "wolf359-"));
  await copyFile(file, join(scratch.path, DATABASE_FILE));
  {
    await using backup = await openDatabase({ folder: scratch.path }, { onlooker: true });
    await backup
      .selectFrom("service_time")
      .select("reached")
      .executeTakeFirstOrThrow()
      .catch(() => {
        throw new Error("that file is not a backup made by wolf359, or is damaged");
      });
  }
  return await copyStore({ folder: scratch.path }, store, false);
}
