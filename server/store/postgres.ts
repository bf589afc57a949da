import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

const PATIENCE = 5000;

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE });
  // A connection that dies emits an error, which would end the process. The next query reports the failure instead.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool });
}
