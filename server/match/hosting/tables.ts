import { setImmediate as nextTurn } from "node:timers/promises";
import type { Replay } from "../../../shared/protocol/replay.ts";
import type { Settings, TableSummary } from "../../../shared/protocol/requests.ts";
import { required } from "../../../shared/required.ts";
import { Thinkers } from "../../bots/thinkers.ts";
import type { Store, StoredTable } from "../../store/store.ts";
import { takeSeat } from "../table/lobby.ts";
import { type TableRecord, newRecord } from "../table/record.ts";
import { type Rules, Table } from "../table/table.ts";
import { startBeat } from "./beat.ts";
import { NoSuchTable, StorageDown, TableMoving, Unavailable } from "./errors.ts";
import { HostedTable, type Venue } from "./hosted-table.ts";
import { Membership } from "./membership.ts";
import { type Operation, type PeerRequest, type Peers, forward, replyWith } from "./peers.ts";
import { type Lease, Residents } from "./residents.ts";
import { SYSTEM_TIMERS, type ServiceTime, type Timers } from "./service-time.ts";
import { commitOf, readReplay } from "./stored.ts";

export const DEFAULT_NAME = "main";

export interface TablesOptions {
  readonly store: Store;
  readonly report: (error: unknown, table?: string) => void;
  /** For the log: things that are no fault. */
  readonly note?: (news: string) => void;
  readonly timers?: Timers;
  readonly rules?: Rules;
  /** Both for a server in a cluster. */
  readonly name?: string;
  readonly peers?: Peers;
}

function parseSummaries(summaries: readonly string[]): TableSummary[] {
  return summaries.map((summary) => JSON.parse(summary) as TableSummary);
}

/** Every table in the store. This server owns those that it has in memory, and wakes the others for their deadlines. */
export class Tables {
  readonly time: ServiceTime;
  readonly thinkers: Thinkers;
  readonly membership: Membership;
  readonly #options: TablesOptions;
  readonly #residents = new Residents(
    (id) => this.#host(id),
    ({ id, dueAt }) => this.#release(id, dueAt),
  );
  readonly #operations = new Map<string, (table: HostedTable, input: never) => unknown>();
  /** Tables that could not be opened. They stay in the store, untouched, for a release that can. */
  readonly #unopenable = new Set<string>();
  readonly #beats: { stop(): Promise<void> }[] = [];
  #isClosed = false;

  static async start(options: TablesOptions): Promise<Tables> {
    const tables = new Tables(options);
    await tables.membership.join({ replaces: true });
    // Apart, so that waking a crowd of tables cannot let the lease run out.
    for (const work of [() => tables.#keepLease(), () => tables.#wakeDue()]) {
      const beat = (): Promise<void> => work().catch((error: unknown) => tables.reportFault(error));
      tables.#beats.push(startBeat(options.timers ?? SYSTEM_TIMERS, beat, 0));
    }
    return tables;
  }

  private constructor(options: TablesOptions) {
    const { store, report, note, timers = SYSTEM_TIMERS, name = DEFAULT_NAME, peers } = options;
    this.#options = options;
    this.thinkers = new Thinkers(report);
    this.membership = new Membership({
      store,
      report,
      note,
      timers,
      name,
      peers,
      onOutageChange: () => {
        for (const table of this.#residents.tables)
          table.wake().catch((error: unknown) => this.reportFault(error, table.id));
      },
      onFenced: () => void this.#residents.dropAll(),
      onJoined: async (host) => peers?.serve(host, (request) => replyWith(this.#operateHere(request))),
    });
    this.time = this.membership.time;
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
    if (this.time.isStopped) throw new StorageDown();
    const { store, rules } = this.#options;
    const table = new Table(record, { board: undefined, events: [] }, rules);
    const { write } = commitOf(table, this.time.now());
    await this.membership.write(this.membership.host, (stamp) => store.create(stamp, write, table.duty?.at ?? null));
  }

  /** Throws TableMoving if another server has the table. */
  lease(id: string): Promise<Lease> {
    return this.#residents.lease(id);
  }

  /** Every server of a cluster declares the same operations, so any of them can take any request. */
  operation<Input, Result>(
    name: string,
    work: (table: HostedTable, input: Input) => Result | Promise<Result>,
  ): Operation<Input, Result> {
    this.#operations.set(name, work);
    return async (table, input) => {
      const request = { operation: name, table, input };
      try {
        return (await this.#operateHere(request)) as Result;
      } catch (error) {
        const { peers } = this.#options;
        if (!peers || !(error instanceof TableMoving) || !error.owner) throw error;
        return (await forward(peers, error.owner, request)) as Result;
      }
    };
  }

  async replay(id: string, player?: string): Promise<Replay> {
    const replay = readReplay(await this.#load(id), this.time.now(), player);
    await nextTurn();
    return replay;
  }

  /** Newest first. */
  async listed(): Promise<TableSummary[]> {
    return parseSummaries(await this.guard(this.#options.store.listedTables()));
  }

  async unfinishedOf(player: string): Promise<TableSummary[]> {
    return parseSummaries(await this.guard(this.#options.store.openTablesOf(player)));
  }

  guard<Result>(work: Promise<Result>): Promise<Result> {
    return this.membership.guard(work);
  }

  /** An outage has been reported once already. */
  reportFault(error: unknown, id?: string): void {
    if (!(error instanceof Unavailable)) this.#options.report(error, id);
  }

  /** Finishes the commands in hand, and leaves its tables for any other server to take. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#beats.map((beat) => beat.stop()));
    await this.#residents.dropAll();
    await this.membership.leave().catch(this.#options.report);
    await this.thinkers.close();
  }

  async #operateHere({ operation, table: id, input }: PeerRequest): Promise<unknown> {
    const { table, release } = await this.lease(id);
    try {
      return await required(this.#operations.get(operation), operation)(table, input as never);
    } finally {
      release();
    }
  }

  async #load(id: string): Promise<StoredTable> {
    const stored = await this.guard(this.#options.store.load(id));
    if (!stored) throw new NoSuchTable();
    // Reading, parsing and sending a very long match each take a while, so live tables get a turn in between.
    await nextTurn();
    return stored;
  }

  async #host(id: string): Promise<HostedTable> {
    if (this.#isClosed) throw new TableMoving();
    const { store, report, rules } = this.#options;
    const { membership, time, thinkers } = this;
    // A table keeps the lease that it was claimed under, so it can never write once that has been lost.
    const { host } = membership;
    const found = await this.guard(store.ownerOf(id));
    if (!found) throw new NoSuchTable();
    if (found.owner !== null && found.owner !== host) throw new TableMoving(found.owner);
    const owner = await membership.write(host, (stamp) => store.claim(stamp, id));
    if (owner !== host) throw new TableMoving(owner ?? undefined);

    const venue: Venue = {
      time,
      thinkers,
      rules,
      report,
      load: () => this.#load(id),
      commit: (write) => membership.write(host, (stamp) => store.commit(stamp, write)),
      onIdle: () => this.#residents.evictIfUnused(id),
    };
    try {
      const table = new HostedTable(venue, await this.#load(id));
      await table.wake();
      return table;
    } catch (error) {
      this.#release(id, time.now(), host);
      throw error;
    }
  }

  #release(id: string, dueAt: number | null, host = this.membership.host): void {
    this.membership
      .write(host, (stamp) => this.#options.store.release(stamp, id, dueAt))
      .catch((error: unknown) => this.reportFault(error, id));
  }

  async #keepLease(): Promise<void> {
    const { store, peers } = this.#options;
    const { membership } = this;
    if (this.time.isStopped) {
      await membership.recover();
      // A claim or a release may have been cut off halfway.
      for (const id of await this.guard(store.ownedBy(membership.host)))
        if (!this.#residents.has(id)) this.#release(id, this.time.now());
    }
    // A lone server with nothing to time leaves its disk alone.
    const isNeeded = peers || !membership.isAlone || this.inMemory > 0;
    if (isNeeded || (await this.guard(store.hasDeadlines()))) await membership.renew();
  }

  async #wakeDue(): Promise<void> {
    if (this.time.isStopped) return;
    // One at a time, so that live tables get a turn in between.
    for (const id of await this.guard(this.#options.store.dueBy(this.time.now()))) {
      if (this.#unopenable.has(id)) continue;
      try {
        (await this.lease(id)).release();
      } catch (error) {
        if (error instanceof StorageDown || this.#isClosed) return;
        if (error instanceof TableMoving) continue;
        this.#unopenable.add(id);
        this.#options.report(error, id);
      }
      await nextTurn();
    }
  }
}
