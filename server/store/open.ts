import { Kysely } from "kysely";
import { migrate } from "./migrations.ts";
import type { Database } from "./schema.ts";

export type StoreLocation = { readonly folder: string } | { readonly url: string };

/** An `onlooker` changes nothing, so it can read beside a running server. */
export async function openDatabase(location: StoreLocation, { onlooker = false } = {}): Promise<Kysely<Database>> {
  const dialect =
    "url" in location
      ? (await import("./postgres.ts")).postgresDialect(location.url)
      : (await import("./sqlite.ts")).sqliteDialect(location.folder, onlooker);
  const db = new Kysely<Database>({ dialect });
  try {
    if (!onlooker) await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
