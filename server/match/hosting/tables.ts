import { setImmediate as nextTurn } from "node:timers/promises";
import type { Replay } from "../../../shared/protocol/replay.ts";
import type { Settings, TableSummary } from "../../../shared/protocol/requests.ts";
import { Thinkers } from "../../bots/thinkers.ts";
import type { Store, StoredTable, TableWrite } from "../../store/store.ts";
import { takeSeat } from "../table/lobby.ts";
import { type TableRecord, newRecord } from "../table/record.ts";
import type { Rules } from "../table/table.ts";
import { NoSuchTable, StorageDown } from "./errors.ts";
import { HostedTable, type Venue } from "./hosted-table.ts";
import { SYSTEM_TIMERS, ServiceTime, type Timers } from "./service-time.ts";
import { NO_HISTORY, readReplay, readTable } from "./stored.ts";

export interface TablesOptions {
  readonly store: Store;
  readonly report: (error: unknown, table?: string) => void;
  readonly timers?: Timers;
  readonly rules?: Rules;
}

/** A table that stays in memory until it is released. */
export interface Lease {
  readonly table: HostedTable;
  readonly release: () => void;
}

interface Resident {
  readonly loading: Promise<HostedTable>;
  table?: HostedTable;
  users: number;
}

function parseSummaries(summaries: readonly string[]): TableSummary[] {
  return summaries.map((summary) => JSON.parse(summary) as TableSummary);
}

const BEAT = 1000;
const MOST_WOKEN_AT_ONCE = 100;

/** Every table on this server. One that nobody is using leaves memory, and is woken for its deadlines. */
export class Tables {
  readonly time: ServiceTime;
  readonly thinkers: Thinkers;
  readonly #store: Store;
  readonly #timers: Timers;
  readonly #report: TablesOptions["report"];
  readonly #venue: Venue;
  readonly #residents = new Map<string, Resident>();
  /** Tables that could not be opened. They stay in the store, untouched, for a release that can. */
  readonly #unopenable = new Set<string>();
  #cancelBeat: (() => void) | undefined;
  #beating: Promise<void> = Promise.resolve();
  #isClosed = false;

  static async start(options: TablesOptions): Promise<Tables> {
    return new Tables(options, await options.store.serviceTime());
  }

  private constructor({ store, report, timers = SYSTEM_TIMERS, rules }: TablesOptions, serviceTime: number) {
    this.#store = store;
    this.#timers = timers;
    this.#report = report;
    this.time = new ServiceTime(timers, serviceTime);
    this.thinkers = new Thinkers(report);
    this.#venue = {
      time: this.time,
      thinkers: this.thinkers,
      rules,
      report,
      load: (id) => this.#load(id),
      commit: (write) => this.#commit(write),
      onIdle: ({ id }) => this.#evictIfUnused(id),
    };
    this.#scheduleBeat(0);
  }

  get inMemory(): number {
    return this.#residents.size;
  }

  /** Opens a lobby with its host in the first seat. */
  async open(
    player: string,
    name: string,
    settings: Settings,
    embargoed = false,
  ): Promise<{ id: string; invite: string }> {
    const record = newRecord(settings, this.time.now(), embargoed);
    const { id, invite } = record;
    takeSeat(record, player, name, invite);
    await this.ensure(record);
    return { id, invite };
  }

  /** Stores a new table, unless one with its id is there already. */
  async ensure(record: TableRecord): Promise<void> {
    (await this.lease(record.id, record)).release();
  }

  /** Returns the new table's id. */
  async rematch(id: string, player: string): Promise<string> {
    const record = await this.use(id, (table) => table.planRematch(player));
    await this.ensure(record);
    return record.id;
  }

  async lease(id: string, ifMissing?: TableRecord): Promise<Lease> {
    const resident = this.#residents.getOrInsertComputed(id, () => ({ loading: this.#host(id, ifMissing), users: 0 }));
    resident.users++;
    const release = (): void => {
      resident.users--;
      this.#evictIfUnused(id);
    };
    try {
      resident.table = await resident.loading;
      return { table: resident.table, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  async use<Result>(id: string, work: (table: HostedTable) => Promise<Result>): Promise<Result> {
    const { table, release } = await this.lease(id);
    try {
      return await work(table);
    } finally {
      release();
    }
  }

  async replay(id: string, player?: string): Promise<Replay> {
    return readReplay(await this.#load(id), this.time.now(), player);
  }

  /** Newest first. */
  async listed(): Promise<TableSummary[]> {
    return parseSummaries(await this.guard(this.#store.listedTables()));
  }

  async unfinishedOf(player: string): Promise<TableSummary[]> {
    return parseSummaries(await this.guard(this.#store.openTablesOf(player)));
  }

  /** Finishes the commands in hand and stores how far service time got. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cancelBeat?.();
    await this.#beating;
    await Promise.allSettled(this.#residents.values().map(async ({ loading }) => (await loading).close()));
    await this.thinkers.close();
    await this.#store.commit(this.time.now()).catch(this.#report);
  }

  async #load(id: string): Promise<StoredTable> {
    const stored = await this.guard(this.#store.load(id));
    if (!stored) throw new NoSuchTable();
    return stored;
  }

  async #commit(write?: TableWrite): Promise<void> {
    const now = this.time.now();
    await this.guard(this.#store.commit(now, write));
    this.time.markStored(now);
  }

  async #host(id: string, ifMissing: TableRecord | undefined): Promise<HostedTable> {
    const stored = await this.guard(this.#store.load(id));
    const { record, history } = stored ? readTable(stored) : { record: ifMissing, history: NO_HISTORY };
    if (!record) throw new NoSuchTable();
    if (!stored && this.time.isStopped) throw new StorageDown();
    const table = new HostedTable(this.#venue, record, history);
    await table.wake();
    return table;
  }

  #evictIfUnused(id: string): void {
    const resident = this.#residents.get(id);
    if (!resident || resident.users > 0 || resident.table?.isBusy) return;
    this.#residents.delete(id);
    void resident.table?.close();
  }

  /** Any failure of storage stops service time until it can take a large write again. */
  async guard<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (!this.time.isStopped) {
        this.#report(error);
        this.time.stop();
        this.#wakeResidents();
      }
      throw new StorageDown();
    }
  }

  #wakeResidents(): void {
    for (const [id, { table }] of this.#residents)
      table?.wake().catch((error: unknown) => this.#reportFault(error, id));
  }

  #reportFault(error: unknown, id?: string): void {
    if (!(error instanceof StorageDown)) this.#report(error, id);
  }

  #scheduleBeat(delay: number): void {
    if (this.#isClosed) return;
    this.#cancelBeat = this.#timers.after(delay, () => {
      this.#beating = this.#beat()
        .catch((error: unknown) => this.#reportFault(error))
        .finally(() => this.#scheduleBeat(BEAT));
    });
  }

  /** Stores the time, so that a crash loses little of it, and wakes the stored tables that have something due. */
  async #beat(): Promise<void> {
    if (this.time.isStopped) {
      await this.guard(this.#store.proveRoom());
      this.time.start();
      this.#wakeResidents();
    }
    if (!(await this.guard(this.#store.hasDeadlines()))) return;
    await this.#commit();
    const due = await this.guard(this.#store.dueBy(this.time.now()));
    const asleep = due.filter((id) => !this.#residents.has(id) && !this.#unopenable.has(id));
    // One at a time, so that live tables get a turn in between.
    for (const id of asleep.slice(0, MOST_WOKEN_AT_ONCE)) {
      try {
        (await this.lease(id)).release();
      } catch (error) {
        if (error instanceof StorageDown) throw error;
        this.#unopenable.add(id);
        this.#report(error, id);
      }
      await nextTurn();
    }
  }
}
