import type { Fleet } from "../../shared/fleet/fleet.ts";
import { settingsSchema } from "../../shared/protocol/requests.ts";
import { required } from "../../shared/required.ts";
import type { Operation } from "../match/hosting/peers.ts";
import type { Tables } from "../match/hosting/tables.ts";
import { MINUTE } from "../match/table/clock.ts";
import { type Oversight, type TableRecord, newRecord, newSeat } from "../match/table/record.ts";
import type { TableReport } from "../match/table/report.ts";
import type { Store } from "../store/store.ts";
import { type EventRecord, type Pairing, entrantAt, pairingsOf } from "./record.ts";
import { noShowResult, recordResult, resultOfMatch } from "./results.ts";

const TABLES_AT_ONCE = 32;

/** By seat. */
export function fleetsAt(event: EventRecord, { entrants, rerollToken }: Pairing): Fleet[] {
  return entrants.map((number) => ({
    ...required(entrantAt(event, number).fleet ?? undefined, "fleet"),
    ...(rerollToken === number && { rerollToken: true }),
  }));
}

function lobbyFor(event: EventRecord, pairing: Pairing, now: number): TableRecord {
  const { format, minutes, absenceMinutes, delaySeconds, previews, noShowMinutes } = event.settings;
  const settings = settingsSchema.parse({ format, minutes, absenceMinutes, delaySeconds, previews });
  const fleets = fleetsAt(event, pairing);
  return {
    ...newRecord(settings, now, true, pairing.id),
    expiresAt: now + noShowMinutes * MINUTE,
    oversight: { ...pairing.oversight, revision: 0, isHeld: false, extraMinutes: 0, isClosed: false },
    boosters: [],
    seats: pairing.entrants.map((number, seat) => {
      const { name, players } = entrantAt(event, number);
      return { ...newSeat(name, null), players: [...players], fleet: fleets[seat] ?? null };
    }),
  };
}

async function inBatches<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < items.length; start += TABLES_AT_ONCE)
    await Promise.all(items.slice(start, start + TABLES_AT_ONCE).map(work));
}

export type Reports = ReadonlyMap<string, TableReport>;

export function unsettled(event: EventRecord): Pairing[] {
  return pairingsOf(event).filter(({ isSettled }) => !isSettled);
}

/** What an event does to its tables, wherever they are hosted. Each is safe to repeat, on any server. */
export class EventTables {
  readonly #tables: Tables;
  readonly #store: Store;
  readonly #oversee: Operation<{ wanted: Oversight; players: (readonly string[])[] }, void>;
  readonly #liftEmbargo: Operation<null, void>;

  constructor(tables: Tables, store: Store) {
    this.#tables = tables;
    this.#store = store;
    this.#oversee = tables.operation("oversee", (table, { wanted, players }) => table.oversee(wanted, players));
    this.#liftEmbargo = tables.operation("liftEmbargo", (table) => table.liftEmbargo());
  }

  async reports(event: EventRecord): Promise<Reports> {
    const stored = await this.#tables.guard(this.#store.reportsOf(unsettled(event).map(({ id }) => id)));
    return new Map(stored.entries().map(([id, report]) => [id, JSON.parse(report) as TableReport]));
  }

  openMissing(event: EventRecord, reports: Reports): Promise<void> {
    const missing = unsettled(event).filter(({ id }) => !reports.has(id));
    return inBatches(missing, (pairing) => this.#tables.ensure(lobbyFor(event, pairing, this.#tables.time.now())));
  }

  /** Tells each table what the organizer has changed. One that cannot be reached now is told on a later beat. */
  passOnOrders(event: EventRecord, reports: Reports): Promise<void> {
    const behind = unsettled(event).filter(
      ({ id, oversight }) => (reports.get(id)?.revision ?? 0) < oversight.revision,
    );
    return inBatches(behind, async ({ id, oversight: wanted, entrants }) => {
      const players = entrants.map((number) => entrantAt(event, number).players);
      await this.#oversee(id, { wanted, players }).catch((error: unknown) => this.#tables.reportFault(error, id));
    });
  }

  /** One at a time, since each has a whole match to load. */
  async publish(event: EventRecord): Promise<void> {
    for (const { id } of pairingsOf(event)) await this.#liftEmbargo(id, null);
  }
}

/** A finished match counts only once its broadcast has ended too. */
export function isOver({ settings }: EventRecord, report: TableReport | undefined, now: number): report is TableReport {
  if (report?.status !== "finished") return report?.status === "expired";
  return settings.delaySeconds === 0 || (report.pausedAt ?? 0) + settings.delaySeconds * 1000 <= now;
}

export function settle(event: EventRecord, pairing: Pairing, { tally, ready }: TableReport): void {
  recordResult(event, pairing, tally ? resultOfMatch(event, pairing, tally) : noShowResult(event, pairing, ready));
  pairing.hasReplay = tally !== undefined;
  pairing.isSettled = true;
}
