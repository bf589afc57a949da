import { setImmediate as nextTurn } from "node:timers/promises";
import type { Kysely, Transaction } from "kysely";
import { type Stamp, renewLease } from "./hosts.ts";
import type { Database } from "./schema.ts";
import { type TableWrite, writeTables } from "./table-writes.ts";

type Job<Result = void> = (db: Transaction<Database>) => Promise<Result>;

interface Group {
  stamp: Stamp;
  readonly writes: TableWrite[];
  readonly jobs: Job[];
  readonly committed: Promise<void>;
}

const LARGEST_GROUP = 100;

/** Commits a host's writes in the order given, each under its lease. */
export class Writer {
  readonly #db: Kysely<Database>;
  #gathering: Group | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(db: Kysely<Database>) {
    this.#db = db;
  }

  get finished(): Promise<unknown> {
    return this.#last;
  }

  /** Resolves once durable. Work that arrives together shares one transaction, and so one flush to disk. */
  together(stamp: Stamp, work?: TableWrite | Job): Promise<void> {
    const open = this.#gathering;
    const hasRoom = open?.stamp.host === stamp.host && open.writes.length + open.jobs.length < LARGEST_GROUP;
    const group = hasRoom ? open : (this.#gathering = this.#newGroup(stamp));
    group.stamp = stamp;
    if (typeof work === "function") group.jobs.push(work);
    else if (work) group.writes.push(work);
    return group.committed;
  }

  /** For work on rows that other hosts want too: two transactions that each held several could deadlock. */
  alone<Result>(stamp: Stamp, job: Job<Result>): Promise<Result> {
    this.#gathering = undefined;
    return this.#inTurn(() => this.#commit(stamp, job));
  }

  #newGroup(stamp: Stamp): Group {
    const committed = this.#inTurn(async () => {
      if (this.#gathering === group) this.#gathering = undefined;
      await this.#commit(group.stamp, async (db) => {
        await writeTables(db, group.writes);
        for (const job of group.jobs) await job(db);
      });
    });
    const group: Group = { stamp, writes: [], jobs: [], committed };
    return group;
  }

  /** SQLite never yields by itself, so each transaction first lets the sockets be read. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(() => nextTurn()).then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  #commit<Result>(stamp: Stamp, job: Job<Result>): Promise<Result> {
    return this.#db.transaction().execute(async (db) => {
      await renewLease(db, stamp);
      return job(db);
    });
  }
}
