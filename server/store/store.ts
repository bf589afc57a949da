import { randomBytes } from "node:crypto";
import type { Kysely } from "kysely";
import { type Host, type Stamp, claim, evict, join, release } from "./hosts.ts";
import { type StoreLocation, openDatabase } from "./open.ts";
import type { Database } from "./schema.ts";
import { type TableWrite, createTable } from "./table-writes.ts";
import { Writer } from "./writer.ts";

export { Fenced, type Stamp } from "./hosts.ts";
export type { StoreLocation } from "./open.ts";
export type { TableRow, TableWrite } from "./table-writes.ts";

export interface StoredTable {
  readonly record: string;
  readonly stalledAt: number | null;
  readonly journal: readonly string[];
  /** By entry. Those that are newer than `record` bring it up to date. */
  readonly changes: readonly (string | null)[];
}

export type StoredEvent = Pick<Database["events"], "version" | "record">;

const MOST_LISTED = 100;
const BALLAST_BYTES = 2 ** 20;

/** The same queries serve SQLite and PostgreSQL. */
export class Store {
  readonly #db: Kysely<Database>;
  readonly #writer: Writer;

  static async open(location: StoreLocation): Promise<Store> {
    return new Store(await openDatabase(location));
  }

  private constructor(db: Kysely<Database>) {
    this.#db = db;
    this.#writer = new Writer(db);
  }

  /** Takes a lease, and gives the service time. It fails if the name is in use, unless it `replaces` that host. */
  join(name: string, replaces: boolean): Promise<Stamp> {
    return this.#db.transaction().execute((db) => join(db, name, replaces));
  }

  // A method that takes a stamp resolves once its write is durable, or throws Fenced.

  leave(stamp: Stamp): Promise<void> {
    return this.evict(stamp, { id: stamp.host, reached: stamp.time });
  }

  evict(stamp: Stamp, dead: Omit<Host, "name">): Promise<void> {
    return this.#writer.alone(stamp, (db) => evict(db, dead, stamp.time));
  }

  create(stamp: Stamp, write: TableWrite, dueAt: number | null): Promise<void> {
    return this.#writer.together(stamp, (db) => createTable(db, write, dueAt));
  }

  /** Returns who owns the table afterwards. */
  claim(stamp: Stamp, id: string): Promise<string | null> {
    return this.#writer.alone(stamp, (db) => claim(db, stamp.host, id));
  }

  /** For a table that this host has claimed. With no write, it only renews the lease. */
  commit(stamp: Stamp, write?: TableWrite): Promise<void> {
    return this.#writer.together(stamp, write);
  }

  release(stamp: Stamp, id: string, dueAt: number | null): Promise<void> {
    return this.#writer.together(stamp, (db) => release(db, stamp.host, id, dueAt));
  }

  hosts(): Promise<Host[]> {
    return this.#db.selectFrom("hosts").selectAll().orderBy("id").execute();
  }

  ownerOf(id: string): Promise<{ owner: string | null } | undefined> {
    return this.#db.selectFrom("matches").select("owner").where("id", "=", id).executeTakeFirst();
  }

  async ownedBy(host: string): Promise<string[]> {
    return (await this.#db.selectFrom("matches").select("id").where("owner", "=", host).execute()).map(({ id }) => id);
  }

  /** Rejects unless there is room to play on. A full disk can still take a small write, so this makes a large one. */
  async proveRoom(): Promise<void> {
    const setBallast = (ballast: string): Promise<unknown> =>
      this.#db.updateTable("service_time").set({ ballast }).execute();
    await setBallast(randomBytes(BALLAST_BYTES / 2).toString("hex"));
    await setBallast("");
  }

  async load(id: string): Promise<StoredTable | undefined> {
    const row = await this.#db
      .selectFrom("matches")
      .select(["record", "stalled_at"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!row) return undefined;
    const entries = await this.#db
      .selectFrom("journal")
      .select(["entry", "change"])
      .where("match_id", "=", id)
      .orderBy("seq")
      .execute();
    return {
      record: row.record,
      stalledAt: row.stalled_at,
      journal: entries.map(({ entry }) => entry),
      changes: entries.map(({ change }) => change),
    };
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

  /** Version 1 is a new event. Returns false, and writes nothing, if somebody else has written this version. */
  async saveEvent(id: string, isLive: boolean, { version, record }: StoredEvent): Promise<boolean> {
    const row = { is_live: Number(isLive), version, record };
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto("events")
      .values({ id, ...row })
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet(row)
          .where("events.version", "=", version - 1),
      )
      .executeTakeFirstOrThrow();
    return !!numInsertedOrUpdatedRows;
  }

  /** Undefined if there is no such event, or none newer than `knownVersion`. */
  loadEvent(id: string, knownVersion = 0): Promise<StoredEvent | undefined> {
    const events = this.#db.selectFrom("events").select(["version", "record"]);
    return events.where("id", "=", id).where("version", ">", knownVersion).executeTakeFirst();
  }

  async liveEvents(): Promise<string[]> {
    return (await this.#db.selectFrom("events").select("id").where("is_live", "=", 1).execute()).map(({ id }) => id);
  }

  async close(): Promise<void> {
    await this.#writer.finished;
    await this.#db.destroy();
  }
}
