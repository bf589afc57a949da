import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";

const PATIENCE = 5000;
/** A host that freezes in mid-transaction must lose its locks before its lease runs out. */
const LONGEST_IDLE_TRANSACTION = 3000;

/**
 * A connection whose query timed out may wait for that answer for ever, and the pool would keep handing it out.
 * So one that has failed is closed, which also rolls back its transaction.
 */
function closedOnFailure(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  const query = async (sql: string, parameters: unknown[]): Promise<pg.QueryResult> => {
    if (failure) throw failure;
    return client.query(sql, parameters).catch((error: Error) => {
      throw (failure = error);
    });
  };
  return { query: query as unknown as PostgresPoolClient["query"], release: () => client.release(failure) };
}

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: PATIENCE,
    idle_in_transaction_session_timeout: LONGEST_IDLE_TRANSACTION,
  });
  // A connection that dies emits an error, which would end the process. The next query reports the failure instead.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({
    pool: { options: pool.options, connect: async () => closedOnFailure(await pool.connect()), end: () => pool.end() },
  });
}
