import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Kysely, type Transaction } from "kysely";
import { migrate } from "./migrations.ts";
import type { Database } from "./schema.ts";

export type StoreLocation = { readonly folder: string } | { readonly url: string };

export interface TableWrite {
  readonly id: string;
  readonly isOpen: boolean;
  readonly dueAt: number | null;
  readonly listedAt: string | null;
  readonly summary: string;
  readonly report: string | null;
  readonly record: string;
  readonly journal: { readonly seq: number; readonly entry: string } | undefined;
  /** Given only when they have changed. */
  readonly players: readonly string[] | undefined;
}

export interface StoredTable {
  readonly record: string;
  readonly journal: readonly string[];
}

interface Group {
  readonly writes: TableWrite[];
  serviceTime: number;
  readonly committed: Promise<void>;
}

const LARGEST_GROUP = 100;
const MOST_LISTED = 100;
const BALLAST_BYTES = 2 ** 20;

async function writeTables(db: Transaction<Database>, writes: readonly TableWrite[]): Promise<void> {
  if (writes.length === 0) return;
  await db
    .insertInto("matches")
    .values(
      writes.map(({ id, isOpen, dueAt, listedAt, summary, report, record }) => ({
        id,
        is_open: Number(isOpen),
        due_at: dueAt,
        listed_at: listedAt,
        summary,
        report,
        record,
      })),
    )
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet((row) => ({
        is_open: row.ref("excluded.is_open"),
        due_at: row.ref("excluded.due_at"),
        listed_at: row.ref("excluded.listed_at"),
        summary: row.ref("excluded.summary"),
        report: row.ref("excluded.report"),
        record: row.ref("excluded.record"),
      })),
    )
    .execute();
  const entries = writes.flatMap(({ id, journal }) => (journal ? [{ match_id: id, ...journal }] : []));
  if (entries.length > 0) await db.insertInto("journal").values(entries).execute();
  for (const { id, players } of writes) {
    if (!players) continue;
    await db.deleteFrom("players").where("match_id", "=", id).execute();
    for (const player of players) await db.insertInto("players").values({ match_id: id, player }).execute();
  }
}

/** The same queries serve SQLite and PostgreSQL. */
export class Store {
  readonly #db: Kysely<Database>;
  #gathering: Group | undefined;
  #lastCommit: Promise<unknown> = Promise.resolve();

  static async open(location: StoreLocation): Promise<Store> {
    const dialect =
      "url" in location
        ? (await import("./postgres.ts")).postgresDialect(location.url)
        : (await import("./sqlite.ts")).sqliteDialect(location.folder);
    const db = new Kysely<Database>({ dialect });
    try {
      await migrate(db);
    } catch (error) {
      await db.destroy();
      throw error;
    }
    return new Store(db);
  }

  private constructor(db: Kysely<Database>) {
    this.#db = db;
  }

  /** Resolves once durable. Writes that arrive together share one transaction, and so one flush to disk. */
  commit(serviceTime: number, write?: TableWrite): Promise<void> {
    if (!this.#gathering || this.#gathering.writes.length >= LARGEST_GROUP) this.#gathering = this.#newGroup();
    const group = this.#gathering;
    group.serviceTime = serviceTime;
    if (write) group.writes.push(write);
    return group.committed;
  }

  /** Rejects unless there is room to play on. A full disk can still take a small write, so this makes a large one. */
  async proveRoom(): Promise<void> {
    // The lock on this row also waits out any commit whose answer was lost.
    const setBallast = (ballast: string): Promise<unknown> =>
      this.#db.updateTable("service_time").set({ ballast }).execute();
    await setBallast(randomBytes(BALLAST_BYTES / 2).toString("hex"));
    await setBallast("");
  }

  async load(id: string): Promise<StoredTable | undefined> {
    const row = await this.#db.selectFrom("matches").select("record").where("id", "=", id).executeTakeFirst();
    if (!row) return undefined;
    const entries = await this.#db
      .selectFrom("journal")
      .select("entry")
      .where("match_id", "=", id)
      .orderBy("seq")
      .execute();
    return { record: row.record, journal: entries.map(({ entry }) => entry) };
  }

  async dueBy(time: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("matches")
      .select("id")
      .where("due_at", "<=", time)
      .orderBy("due_at")
      .execute();
    return rows.map(({ id }) => id);
  }

  async hasDeadlines(): Promise<boolean> {
    return !!(await this.#db
      .selectFrom("matches")
      .select("id")
      .where("due_at", "is not", null)
      .limit(1)
      .executeTakeFirst());
  }

  /** The summaries of a player's lobbies and unfinished matches. */
  async openTablesOf(player: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("players")
      .innerJoin("matches", "matches.id", "players.match_id")
      .select("summary")
      .where("player", "=", player)
      .where("is_open", "=", 1)
      .limit(MOST_LISTED)
      .execute();
    return rows.map(({ summary }) => summary);
  }

  async listedTables(): Promise<string[]> {
    const listed = this.#db.selectFrom("matches").select("summary").where("listed_at", "is not", null);
    const rows = await listed.orderBy("listed_at", "desc").limit(MOST_LISTED).execute();
    return rows.map(({ summary }) => summary);
  }

  /** By table id, for those of the tables that exist. */
  async reportsOf(ids: readonly string[]): Promise<Map<string, string>> {
    if (ids.length === 0) return new Map();
    const rows = await this.#db.selectFrom("matches").select(["id", "report"]).where("id", "in", ids).execute();
    return new Map(rows.flatMap(({ id, report }) => (report ? [[id, report]] : [])));
  }

  async saveEvent(id: string, isLive: boolean, record: string): Promise<void> {
    const row = { is_live: Number(isLive), record };
    await this.#db
      .insertInto("events")
      .values({ id, ...row })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
      .execute();
  }

  async loadEvent(id: string): Promise<string | undefined> {
    return (await this.#db.selectFrom("events").select("record").where("id", "=", id).executeTakeFirst())?.record;
  }

  async liveEvents(): Promise<string[]> {
    return (await this.#db.selectFrom("events").select("id").where("is_live", "=", 1).execute()).map(({ id }) => id);
  }

  async serviceTime(): Promise<number> {
    return (await this.#db.selectFrom("service_time").select("reached").executeTakeFirstOrThrow()).reached;
  }

  async close(): Promise<void> {
    await this.#lastCommit;
    await this.#db.destroy();
  }

  #newGroup(): Group {
    const flush = async (): Promise<void> => {
      await nextTurn();
      if (this.#gathering === group) this.#gathering = undefined;
      await this.#db.transaction().execute(async (db) => {
        await writeTables(db, group.writes);
        await db.updateTable("service_time").set({ reached: group.serviceTime }).execute();
      });
    };
    const group: Group = { writes: [], serviceTime: 0, committed: this.#lastCommit.then(flush) };
    this.#lastCommit = group.committed.catch(() => {});
    return group;
  }
}
