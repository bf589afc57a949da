import { randomBytes, randomInt } from "node:crypto";
import type { EntrantAct, EventSettings, OrganizerAct } from "../../shared/events/requests.ts";
import type { CreatedEvent, EventView, OwnView } from "../../shared/events/views.ts";
import { newSecret } from "../../shared/fairness/secret.ts";
import { hashOf } from "../../shared/fairness/stream.ts";
import { copy } from "../engine/copy.ts";
import { Refusal } from "../engine/errors.ts";
import { StorageDown } from "../match/hosting/errors.ts";
import { SYSTEM_TIMERS } from "../match/hosting/service-time.ts";
import type { Tables, TablesOptions } from "../match/hosting/tables.ts";
import type { TableReport } from "../match/table/report.ts";
import { actAsEntrant, claim, register } from "./entrants.ts";
import { NoSuchEvent, NotTheOrganizer } from "./errors.ts";
import { bringInLine, isOver, settle } from "./event-tables.ts";
import { actAsOrganizer } from "./organizer.ts";
import { EVENT_FORMAT, type EventRecord, entrantAt, entrantOf, isLive, newEvent, pairingsOf } from "./record.ts";
import { standingsOf } from "./standings.ts";
import { ownView, publicView } from "./views.ts";

const BEAT = 1000;
const MOST_REMEMBERED = 100;
const TABLES_AT_ONCE = 32;

function secureRandom(): number {
  return randomInt(2 ** 47) / 2 ** 47;
}

async function inBatches<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < items.length; start += TABLES_AT_ONCE) {
    await Promise.all(items.slice(start, start + TABLES_AT_ONCE).map(work));
  }
}

/**
 * Every event on this server. An event's record says what its tables should be, and is stored first. Its tables are then
 * brought in line and their results read back, as often as it takes, so a crash at any point loses and doubles nothing.
 */
export class Events {
  readonly #tables: Tables;
  readonly #options: TablesOptions;
  /** As stored. A record is replaced, never changed. */
  readonly #records = new Map<string, EventRecord>();
  readonly #queues = new Map<string, Promise<unknown>>();
  #cancelBeat: (() => void) | undefined;
  #beating: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor(tables: Tables, options: TablesOptions) {
    this.#tables = tables;
    this.#options = options;
    this.#scheduleBeat();
  }

  async create(player: string, settings: EventSettings): Promise<CreatedEvent> {
    const [id, joinKey, organizerKey] = [randomBytes(6).toString("hex"), randomBytes(12).toString("hex"), newSecret()];
    const earlierAdmiral = settings.earlierEvent === undefined ? null : await this.#admiralOf(settings.earlierEvent);
    await this.#save(
      newEvent({ id, settings, joinKey, organizerKey: hashOf(organizerKey), organizers: [player], earlierAdmiral }),
    );
    return { id, joinKey, organizerKey };
  }

  async view(id: string): Promise<EventView> {
    const event = await this.#read(id);
    return publicView(event, await this.#reportsFor(event), this.#tables.time.now());
  }

  async ownView(id: string, player: string): Promise<OwnView> {
    return ownView(await this.#read(id), player);
  }

  register(id: string, player: string, name: string, joinKey: string): Promise<OwnView> {
    return this.#change(id, player, (event) => register(event, player, name, joinKey, secureRandom));
  }

  claim(id: string, player: string, key: string): Promise<OwnView> {
    return this.#change(id, player, (event) => claim(event, player, key));
  }

  actAsEntrant(id: string, player: string, act: EntrantAct): Promise<OwnView> {
    return this.#change(id, player, (event) => {
      const number = entrantOf(event, player);
      if (number === undefined) throw new Refusal("You have not registered for this event.");
      actAsEntrant(event, number, act);
    });
  }

  actAsOrganizer(id: string, player: string, act: OrganizerAct): Promise<OwnView> {
    return this.#change(id, player, (event) => {
      if (!event.organizers.includes(player)) throw new NotTheOrganizer();
      actAsOrganizer(event, act);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cancelBeat?.();
    await this.#beating;
    await Promise.all(this.#queues.values());
  }

  async #admiralOf(id: string): Promise<EventRecord["earlierAdmiral"]> {
    const earlier = await this.#read(id).catch((error: unknown) => {
      throw error instanceof NoSuchEvent ? new Refusal("The earlier event is not on this server.") : error;
    });
    const admiral = standingsOf(earlier).find(({ title }) => title === "Admiral");
    if (!admiral) throw new Refusal("The earlier event has not finished.");
    const { name, players } = entrantAt(earlier, admiral.entrant);
    return { name, players };
  }

  #inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const done = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const forget = (): void => {
      if (this.#queues.get(id) === last) this.#queues.delete(id);
    };
    const last = done.then(forget, forget);
    this.#queues.set(id, last);
    return done;
  }

  #change(id: string, player: string, change: (event: EventRecord) => void): Promise<OwnView> {
    return this.#inTurn(id, async () => {
      const event = copy(await this.#load(id));
      change(event);
      await this.#save(event);
      // The act stands even if this fails, since the next beat tries again.
      await this.#watchOver(event).catch((error: unknown) => this.#reportFault(error));
      return ownView(event, player);
    });
  }

  /** Reading waits for a change in hand, so that nobody is sent to a table that is not open yet. */
  #read(id: string): Promise<EventRecord> {
    return this.#inTurn(id, () => this.#load(id));
  }

  async #load(id: string): Promise<EventRecord> {
    const known = this.#records.get(id);
    if (known) return known;
    const stored = await this.#tables.guard(this.#options.store.loadEvent(id));
    if (stored === undefined) throw new NoSuchEvent();
    const event = JSON.parse(stored) as EventRecord;
    if (event.format > EVENT_FORMAT)
      throw new Refusal("This event was saved by a newer release. Upgrade the server to open it.");
    return this.#remember(event);
  }

  async #save(event: EventRecord): Promise<void> {
    // A write that fails may have gone through all the same, so the store then has the last word.
    this.#records.delete(event.id);
    await this.#tables.guard(this.#options.store.saveEvent(event.id, isLive(event), JSON.stringify(event)));
    this.#remember(event);
  }

  #remember(event: EventRecord): EventRecord {
    this.#records.set(event.id, event);
    const [oldest] = this.#records.keys();
    if (oldest !== undefined && this.#records.size > MOST_REMEMBERED) this.#records.delete(oldest);
    return event;
  }

  async #reportsFor(event: EventRecord): Promise<Map<string, TableReport>> {
    const ids = pairingsOf(event).flatMap(({ id, isSettled }) => (isSettled ? [] : [id]));
    const stored = await this.#tables.guard(this.#options.store.reportsOf(ids));
    return new Map(stored.entries().map(([id, report]) => [id, JSON.parse(report) as TableReport]));
  }

  async #watchOver(stored: EventRecord): Promise<void> {
    if (!isLive(stored)) return;
    const tables = this.#tables;
    const reports = await this.#reportsFor(stored);
    const open = pairingsOf(stored).filter(({ isSettled }) => !isSettled);
    await inBatches(open, (pairing) => bringInLine(tables, stored, pairing, reports.get(pairing.id)));

    const now = tables.time.now();
    const publishes = stored.status === "finished" && !stored.isPublished;
    if (!publishes && !open.some(({ id }) => isOver(stored, reports.get(id), now))) return;
    // One at a time, since each has a whole match to load.
    for (const { id } of publishes ? pairingsOf(stored) : []) await tables.use(id, (table) => table.liftEmbargo());
    const event = copy(stored);
    event.isPublished ||= publishes;
    for (const pairing of pairingsOf(event)) {
      const report = reports.get(pairing.id);
      if (isOver(event, report, now)) settle(event, pairing, report);
    }
    await this.#save(event);
  }

  #reportFault(error: unknown): void {
    if (!(error instanceof StorageDown)) this.#options.report(error);
  }

  #scheduleBeat(): void {
    if (this.#isClosed) return;
    this.#cancelBeat = (this.#options.timers ?? SYSTEM_TIMERS).after(BEAT, () => {
      this.#beating = this.#beat()
        .catch((error: unknown) => this.#reportFault(error))
        .finally(() => this.#scheduleBeat());
    });
  }

  async #beat(): Promise<void> {
    if (this.#tables.time.isStopped) return;
    for (const id of await this.#tables.guard(this.#options.store.liveEvents())) {
      await this.#inTurn(id, async () => this.#watchOver(await this.#load(id))).catch((error: unknown) =>
        this.#reportFault(error),
      );
    }
  }
}
