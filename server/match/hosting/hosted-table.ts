import { hashOf } from "../../../shared/fairness/stream.ts";
import type { MatchEvent } from "../../../shared/protocol/events.ts";
import type { Command, Settings } from "../../../shared/protocol/requests.ts";
import type { Thinkers } from "../../bots/thinkers.ts";
import { copy } from "../../engine/copy.ts";
import { Refusal } from "../../engine/errors.ts";
import type { StoredTable, TableWrite } from "../../store/store.ts";
import { refundTime } from "../table/clock.ts";
import { linkDevice, nameRematch, takeSeat } from "../table/lobby.ts";
import { type Oversight, type TableRecord, rematchRecord, seatHeldBy } from "../table/record.ts";
import { type Shown, shownOf } from "../table/snapshot.ts";
import { type Rules, Table } from "../table/table.ts";
import { DelayedFeed, type Feed, type TimedEntry } from "./broadcast.ts";
import { StorageDown, TableMoving, Unavailable } from "./errors.ts";
import type { ServiceTime } from "./service-time.ts";
import { type Commit, type Saved, commitOf, readTable, savedOf } from "./stored.ts";
import { Turns } from "./turns.ts";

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
  readonly #turns = new Turns(() => this.#venue.onIdle(this));
  #table!: Table;
  #events!: MatchEvent[];
  /** Kept only for a broadcast delay. */
  #journal!: TimedEntry[];
  // The table as of its last commit. Nothing else is ever shown to anyone.
  #saved!: Saved;
  #shown!: Shown;
  /** A commit failed. It may have gone through all the same, so the store has the last word. */
  #isStale = false;
  /** It has been given back the time that its last host lost, and that has yet to be stored. */
  #isRefunded = false;
  #cancelTimer: (() => void) | undefined;
  #isClosed = false;

  constructor(venue: Venue, stored: StoredTable) {
    this.#venue = venue;
    this.#restore(stored);
    const { id, settings, seed } = this.#saved.record;
    this.id = id;
    this.settings = settings;
    this.commitment = hashOf(seed);
    this.broadcast = settings.delaySeconds > 0 ? new DelayedFeed(this, venue.time, settings.delaySeconds * 1000) : this;
  }

  get shown(): Shown {
    return this.#shown;
  }

  /** This server has let go of it. Its listeners are told once more. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** When it must be woken, once it has left memory. */
  get dueAt(): number | null {
    return this.#isStale || this.#isRefunded ? this.#venue.time.now() : (this.#table.duty?.at ?? null);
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
    return this.#turns.isBusy || (!time.isStopped && (this.#table.duty?.at ?? Infinity) <= time.now());
  }

  seatOf(player: string | undefined): number | undefined {
    return player === undefined ? undefined : seatHeldBy(this.#saved.record, player);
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
    return rematchRecord(this.#saved.record, this.#venue.time.now());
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
    this.#publish();
    return this.#turns.finished;
  }

  #run(change: (table: Table, now: number) => boolean | void): Promise<void> {
    return this.#turns.take(() => this.#execute(change));
  }

  #doDuty(): Promise<void> {
    return this.#turns.take(async () => {
      const question = this.#table.questionForAdmiral;
      const thought = question && { prompt: question.prompt.id, answer: await this.#venue.thinkers.answer(question) };
      await this.#execute((table, now) => table.tick(now, thought));
    });
  }

  /** `change` returns false if it changed nothing. */
  async #execute(change: (table: Table, now: number) => boolean | void): Promise<void> {
    if (this.#isClosed) throw new TableMoving();
    if (this.#venue.time.isStopped) throw new StorageDown();
    if (this.#isStale) this.#restore(await this.#venue.load(this.id));
    if (this.#isRefunded || this.#table.needsCommit) await this.#commit(() => true);
    await this.#commit(change);
    this.#armTimer(this.#table.duty?.at);
  }

  async #commit(change: (table: Table, now: number) => boolean | void): Promise<void> {
    const table = this.#table;
    const now = this.#venue.time.now();
    let commit: Commit;
    try {
      if (change(table, now) === false) return;
      commit = commitOf(table, now, this.#isRefunded ? undefined : this.#saved);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#rollBack();
      throw error;
    }

    this.#isStale = true;
    await this.#venue.commit(commit.write);
    this.#isStale = this.#isRefunded = false;
    if (commit.entry) {
      this.#events.push(...commit.entry.events);
      this.#remember([commit.entry]);
    }
    this.#show(commit.saved);
  }

  /** A rule threw halfway through a command. */
  #rollBack(): void {
    // If this throws too, the half-changed table is never used again.
    this.#isStale = true;
    const history = { board: this.shown.board, events: this.#events };
    this.#table = new Table(copy(this.#saved.record), history, this.#venue.rules);
    this.#isStale = false;
  }

  #restore(stored: StoredTable): void {
    const { record, history } = readTable(stored);
    this.#isRefunded = stored.stalledAt !== null;
    if (stored.stalledAt !== null) refundTime(record, Math.max(0, this.#venue.time.now() - stored.stalledAt));
    this.#table = new Table(record, history, this.#venue.rules);
    this.#events = [...history.events];
    this.#journal = [];
    this.#remember(history.journal);
    this.#isStale = false;
    this.#show(savedOf(this.#table));
  }

  #show(saved: Saved): void {
    this.#saved = saved;
    this.#shown = shownOf(this.#table);
    this.#publish();
  }

  #remember(entries: readonly TimedEntry[]): void {
    if (this.#table.record.settings.delaySeconds > 0) for (const entry of entries) this.#journal.push(entry);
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
        if (error instanceof Unavailable) return;
        this.#venue.report(error, this.id);
        this.#armTimer(time.now() + RETRY_AFTER_FAULT);
      });
    });
  }
}
