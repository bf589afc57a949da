import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { type Dialect, type DialectAdapter, SqliteAdapter, SqliteDialect, type SqliteStatement } from "kysely";

export const DATABASE_FILE = "wolf359.sqlite";
const SQLITE_BUSY = 5;

/** Two servers on one folder would both play its matches. The system drops this lock when its process dies. */
function lockFolder(folder: string): DatabaseSync {
  const lock = new DatabaseSync(join(folder, "server.lock"));
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
    return lock;
  } catch (error) {
    lock.close();
    throw (error as { errcode?: number }).errcode === SQLITE_BUSY ? new Error("another server is using it") : error;
  }
}

function adapt(database: DatabaseSync, sql: string): SqliteStatement {
  const statement = database.prepare(sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...(parameters as SQLInputValue[])),
    // A full disk rolls back by itself, and the error from a second rollback would hide the cause.
    run: (parameters) =>
      sql === "rollback" && !database.isTransaction
        ? { changes: 0, lastInsertRowid: 0 }
        : statement.run(...(parameters as SQLInputValue[])),
    iterate: (parameters) => statement.iterate(...(parameters as SQLInputValue[])),
  };
}

/** SQLite can roll a schema change back, so a crash in mid-migration need not leave half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class NodeSqliteDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

function openAsOwner(folder: string, file: string): { database: DatabaseSync; lock?: DatabaseSync } {
  // The folder holds the seeds and dials of live matches.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = lockFolder(folder);
  appendFileSync(file, "", { mode: 0o600 });
  const database = new DatabaseSync(file);
  database.exec("pragma journal_mode = wal; pragma synchronous = full");
  return { database, lock };
}

export function sqliteDialect(folder: string, readOnly: boolean): Dialect {
  const file = join(folder, DATABASE_FILE);
  if (readOnly && !existsSync(file)) throw new Error("no matches are kept there");
  const { database, lock } = readOnly ? { database: new DatabaseSync(file, { readOnly }) } : openAsOwner(folder, file);
  const statements = new Map<string, SqliteStatement>();
  return new NodeSqliteDialect({
    database: {
      prepare: (sql) => statements.getOrInsertComputed(sql, () => adapt(database, sql)),
      close: () => {
        database.close();
        lock?.close();
      },
    },
  });
}
