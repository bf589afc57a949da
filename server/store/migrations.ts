import { type Kysely, sql } from "kysely";
import { type Migration, Migrator } from "kysely/migration";
import type { Database } from "./schema.ts";

/** Released migrations never change. */
const MIGRATIONS: Record<string, Migration> = {
  "001_matches_and_events": {
    async up(db: Kysely<Database>): Promise<void> {
      await db.schema
        .createTable("matches")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("is_open", "integer", (column) => column.notNull())
        .addColumn("owner", "text")
        .addColumn("due_at", "double precision")
        .addColumn("stalled_at", "double precision")
        .addColumn("listed_at", "text")
        .addColumn("summary", "text", (column) => column.notNull())
        .addColumn("report", "text")
        .addColumn("record", "text", (column) => column.notNull())
        .execute();
      await db.schema
        .createIndex("matches_due")
        .on("matches")
        .column("due_at")
        .where("due_at", "is not", null)
        .execute();
      await db.schema
        .createIndex("matches_owner")
        .on("matches")
        .column("owner")
        .where("owner", "is not", null)
        .execute();
      await db.schema
        .createIndex("matches_listed")
        .on("matches")
        .column("listed_at")
        .where("listed_at", "is not", null)
        .execute();
      await db.schema
        .createTable("journal")
        .addColumn("match_id", "text", (column) => column.notNull())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("entry", "text", (column) => column.notNull())
        .addColumn("change", "text")
        .addPrimaryKeyConstraint("journal_key", ["match_id", "seq"])
        .execute();
      await db.schema
        .createTable("players")
        .addColumn("match_id", "text", (column) => column.notNull())
        .addColumn("player", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("players_key", ["match_id", "player"])
        .execute();
      await db.schema.createIndex("players_player").on("players").column("player").execute();
      await db.schema
        .createTable("hosts")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("name", "text", (column) => column.notNull().unique())
        .addColumn("reached", "double precision", (column) => column.notNull())
        .execute();
      await db.schema
        .createTable("service_time")
        .addColumn("reached", "double precision", (column) => column.notNull())
        .addColumn("ballast", "text")
        .execute();
      await db.schema
        .createTable("events")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("is_live", "integer", (column) => column.notNull())
        .addColumn("version", "integer", (column) => column.notNull())
        .addColumn("record", "text", (column) => column.notNull())
        .execute();
      await db.schema.createIndex("events_live").on("events").column("is_live").execute();
      // It starts above 0, which the protocol keeps for "no time".
      await sql`insert into service_time (reached) values (1)`.execute(db);
    },
  },
};

export async function migrate(db: Kysely<Database>): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  }).migrateToLatest();
  if (!error) return;
  const isNewer = error instanceof Error && error.message.startsWith("corrupted migrations");
  throw isNewer ? new Error("it was written by a newer release") : error;
}

/** For reading a database that must not be migrated, since a server may be using it. */
export async function requireCurrent(db: Kysely<Database>): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  if (rows.map(({ name }) => name).join() !== Object.keys(MIGRATIONS).join())
    throw new Error("it belongs to another release, so use that release's command");
}
