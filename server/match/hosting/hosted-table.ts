import { hashOf } from "../../../shared/fairness/stream.ts";
import type { MatchEvent } from "../../../shared/protocol/events.ts";
import type { Command, Settings } from "../../../shared/protocol/requests.ts";
import type { Thinkers } from "../../bots/thinkers.ts";
import { Refusal } from "../../engine/errors.ts";
import type { StoredTable, TableWrite } from "../../store/store.ts";
import { linkDevice, nameRematch, takeSeat } from "../table/lobby.ts";
import { type Oversight, type TableRecord, rematchRecord } from "../table/record.ts";
import { type Shown, shownOf } from "../table/snapshot.ts";
import { type Rules, Table } from "../table/table.ts";
import { DelayedFeed, type Feed, type TimedEntry } from "./broadcast.ts";
import { StorageDown } from "./errors.ts";
import type { ServiceTime } from "./service-time.ts";
import { NO_HISTORY, type StoredHistory, playersOf, readTable, writeOf } from "./stored.ts";

/** What a hosted table needs from the server around it. `load` and `commit` throw StorageDown. */
export interface Venue {
  readonly time: ServiceTime;
  readonly rules: Rules | undefined;
  readonly thinkers: Thinkers;
  load(id: string): Promise<StoredTable>;
  commit(write: TableWrite): Promise<void>;
  report(error: unknown, table: string): void;
  /** The table has nothing to do at the moment. */
  onIdle(table: HostedTable): void;
}

/** A table as of its last commit. Nothing else is ever shown to anyone. */
interface Committed {
  readonly record: string;
  readonly shown: Shown;
  /** By seat. */
  readonly players: readonly (readonly string[])[];
}

const RETRY_AFTER_FAULT = 5000;

/** Runs a table's commands one at a time: validate, run, commit, and only then publish. */
export class HostedTable implements Feed {
  readonly id: string;
  readonly settings: Settings;
  readonly commitment: string;
  /** What anyone without a seat may see: the table itself, unless it has a broadcast delay. */
  readonly broadcast: Feed;
  readonly #venue: Venue;
  readonly #listeners = new Set<() => void>();
  #table: Table;
  #events: MatchEvent[];
  /** Kept only for a broadcast delay. */
  #journal: TimedEntry[] = [];
  #committed: Committed;
  /** A commit failed. It may have gone through all the same, so the store has the last word. */
  #isStale = false;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #cancelTimer: (() => void) | undefined;
  #isClosed = false;
  /** It has yet to be stored at all. */
  #isNew: boolean;

  constructor(venue: Venue, record: TableRecord, history: StoredHistory) {
    this.id = record.id;
    this.settings = record.settings;
    this.commitment = hashOf(record.seed);
    this.#venue = venue;
    this.#isNew = history === NO_HISTORY;
    this.#table = new Table(record, history, venue.rules);
    this.#events = [...history.events];
    this.#committed = this.#capture(JSON.stringify(record));
    const delay = record.settings.delaySeconds * 1000;
    this.broadcast = delay > 0 ? new DelayedFeed(this, venue.time, delay) : this;
    this.#remember(history.journal);
  }

  get shown(): Shown {
    return this.#committed.shown;
  }

  get events(): readonly MatchEvent[] {
    return this.#events;
  }

  get journal(): readonly TimedEntry[] {
    return this.#journal;
  }

  get lastRound(): number {
    return this.#table.lastRound;
  }

  /** It is working, or is about to answer for a bot. */
  get isBusy(): boolean {
    const { time } = this.#venue;
    return this.#queued > 0 || (!time.isStopped && (this.#table.duty?.at ?? Infinity) <= time.now());
  }

  seatOf(player: string | undefined): number | undefined {
    const seat = this.#committed.players.findIndex((players) => player !== undefined && players.includes(player));
    return seat < 0 ? undefined : seat;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  takeSeat(player: string, name: string, invite: string): Promise<void> {
    return this.#run(({ record }) => takeSeat(record, player, name, invite));
  }

  linkDevice(player: string, key: string): Promise<void> {
    return this.#run(({ record }) => linkDevice(record, player, key));
  }

  command(player: string, command: Command): Promise<void> {
    return this.#run((table, now) => table.command(player, command, now));
  }

  /** Returns the lobby for a rematch, which the caller stores unless it exists already. */
  async planRematch(player: string): Promise<TableRecord> {
    await this.#run(({ record }) => nameRematch(record, player));
    return rematchRecord(JSON.parse(this.#committed.record) as TableRecord, this.#venue.time.now());
  }

  oversee(wanted: Oversight, players: readonly (readonly string[])[]): Promise<void> {
    return this.#run((table, now) => table.oversee(wanted, players, now));
  }

  /** Its event is over, so its replay may show everything. */
  liftEmbargo(): Promise<void> {
    return this.#run(({ record }) => {
      record.embargoed = false;
    });
  }

  /** Catches up with the store and the clock: after loading, and when storage fails or returns. */
  async wake(): Promise<void> {
    this.#publish();
    if (!this.#venue.time.isStopped) await this.#run(() => false);
  }

  close(): Promise<unknown> {
    this.#isClosed = true;
    this.#cancelTimer?.();
    return this.#queue;
  }

  #run(change: (table: Table, now: number) => boolean | void): Promise<void> {
    return this.#inTurn(() => this.#execute(change));
  }

  #doDuty(): Promise<void> {
    return this.#inTurn(async () => {
      const question = this.#table.questionForAdmiral;
      const thought = question && { prompt: question.prompt.id, answer: await this.#venue.thinkers.answer(question) };
      await this.#execute((table, now) => table.tick(now, thought));
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queued++;
    const done = this.#queue.then(work);
    const finish = (): void => {
      if (--this.#queued === 0) this.#venue.onIdle(this);
    };
    this.#queue = done.then(finish, finish);
    return done;
  }

  /** `change` returns false if it changed nothing. */
  async #execute(change: (table: Table, now: number) => boolean | void): Promise<void> {
    if (this.#venue.time.isStopped) throw new StorageDown();
    if (this.#isStale) await this.#reload();
    if (this.#isNew || this.#table.needsCommit) await this.#commit(() => true);
    await this.#commit(change);
    this.#armTimer(this.#table.duty?.at);
  }

  async #commit(change: (table: Table, now: number) => boolean | void): Promise<void> {
    const table = this.#table;
    const now = this.#venue.time.now();
    let write: TableWrite;
    let entry: TimedEntry | undefined;
    try {
      if (change(table, now) === false) return;
      const settled = table.settle(now);
      const { endsAt, pausedAt } = table.record.clock;
      entry = settled && { ...settled, at: now, endsAt: endsAt ?? 0, pausedAt: pausedAt ?? 0 };
      write = writeOf(
        table,
        entry,
        this.#isNew || playersOf(table.record).join() !== this.#committed.players.flat().join(),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) this.#rollBack();
      throw error;
    }

    this.#isStale = true;
    await this.#venue.commit(write);
    this.#isStale = false;
    this.#isNew = false;
    this.#events.push(...(entry?.events ?? []));
    this.#remember(entry ? [entry] : []);
    this.#committed = this.#capture(write.record);
    this.#publish();
  }

  /** A rule threw halfway through a command. */
  #rollBack(): void {
    const record = JSON.parse(this.#committed.record) as TableRecord;
    // If this throws too, the half-changed table is never used again.
    this.#isStale = true;
    this.#table = new Table(record, { board: this.shown.board, events: this.#events }, this.#venue.rules);
    this.#isStale = false;
  }

  async #reload(): Promise<void> {
    const stored = await this.#venue.load(this.id);
    const { record, history } = readTable(stored);
    this.#table = new Table(record, history, this.#venue.rules);
    this.#events = [...history.events];
    this.#journal = [];
    this.#remember(history.journal);
    this.#committed = this.#capture(stored.record);
    this.#isStale = false;
    this.#publish();
  }

  #remember(entries: readonly TimedEntry[]): void {
    if (this.broadcast !== this) for (const entry of entries) this.#journal.push(entry);
  }

  #capture(record: string): Committed {
    return {
      record,
      shown: shownOf(this.#table),
      players: this.#table.record.seats.map((seat) => [...(seat?.players ?? [])]),
    };
  }

  #publish(): void {
    for (const listener of this.#listeners) listener();
  }

  #armTimer(at: number | undefined): void {
    this.#cancelTimer?.();
    if (at === undefined || this.#isClosed) return;
    const { time } = this.#venue;
    this.#cancelTimer = time.at(at, () => {
      this.#doDuty().catch((error: unknown) => {
        if (error instanceof StorageDown) return;
        this.#venue.report(error, this.id);
        this.#armTimer(time.now() + RETRY_AFTER_FAULT);
      });
    });
  }
}
