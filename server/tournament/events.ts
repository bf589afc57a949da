import { randomBytes, randomInt } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { EntrantAct, EventSettings, OrganizerAct } from "../../shared/events/requests.ts";
import type { CreatedEvent, EventView, OwnView } from "../../shared/events/views.ts";
import { newSecret } from "../../shared/fairness/secret.ts";
import { hashOf } from "../../shared/fairness/stream.ts";
import { copy } from "../engine/copy.ts";
import { Refusal } from "../engine/errors.ts";
import { startBeat } from "../match/hosting/beat.ts";
import { SYSTEM_TIMERS } from "../match/hosting/service-time.ts";
import type { Tables, TablesOptions } from "../match/hosting/tables.ts";
import { Turns } from "../match/hosting/turns.ts";
import type { Store } from "../store/store.ts";
import { actAsEntrant, claim, register } from "./entrants.ts";
import { NoSuchEvent, NotTheOrganizer } from "./errors.ts";
import { type Edition, EventRecords } from "./event-records.ts";
import { EventTables, type Reports, isOver, settle, unsettled } from "./event-tables.ts";
import { actAsOrganizer } from "./organizer.ts";
import { type EventRecord, entrantAt, entrantOf, isLive, newEvent } from "./record.ts";
import { standingsOf } from "./standings.ts";
import { ownView, publicView } from "./views.ts";

/** Everyone keeps asking for an event's view. Past this size they share one, for a millisecond for each further entrant. */
const SMALL_EVENT = 32;

function secureRandom(): number {
  return randomInt(2 ** 47) / 2 ** 47;
}

/**
 * Every event in the store. An event's record says what its tables should be, and is stored first. Its tables are then
 * brought in line and their results read back, as often as it takes, so a crash at any point loses and doubles nothing.
 */
export class Events {
  readonly #tables: Tables;
  readonly #store: Store;
  readonly #records: EventRecords;
  readonly #eventTables: EventTables;
  readonly #turns = new Map<string, Turns>();
  readonly #withTablesOpen = new WeakSet<Edition>();
  readonly #views = new WeakMap<Edition, { view: Promise<EventView>; until: number }>();
  readonly #beat: { stop(): Promise<void> };

  constructor(tables: Tables, { store, timers = SYSTEM_TIMERS }: TablesOptions) {
    this.#tables = tables;
    this.#store = store;
    this.#records = new EventRecords(tables, store);
    this.#eventTables = new EventTables(tables, store);
    this.#beat = startBeat(timers, () => this.#watchOverAll().catch((error: unknown) => tables.reportFault(error)));
  }

  async create(player: string, settings: EventSettings): Promise<CreatedEvent> {
    const [id, joinKey, organizerKey] = [randomBytes(6).toString("hex"), randomBytes(12).toString("hex"), newSecret()];
    const earlierAdmiral = settings.earlierEvent === undefined ? null : await this.#admiralOf(settings.earlierEvent);
    await this.#records.save(
      newEvent({ id, settings, joinKey, organizerKey: hashOf(organizerKey), organizers: [player], earlierAdmiral }),
    );
    return { id, joinKey, organizerKey };
  }

  async view(id: string): Promise<EventView> {
    const edition = await this.#read(id);
    const shared = this.#views.get(edition);
    if (shared && shared.until > performance.now()) return shared.view;
    const { event } = edition;
    const view = this.#eventTables
      .reports(event)
      .then((reports) => publicView(event, reports, this.#tables.time.now()));
    this.#views.set(edition, { view, until: performance.now() + event.entrants.length - SMALL_EVENT });
    return view;
  }

  async ownView(id: string, player: string): Promise<OwnView> {
    return ownView((await this.#read(id)).event, player);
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
    await this.#beat.stop();
    await Promise.all(this.#turns.values().map(({ finished }) => finished));
  }

  async #admiralOf(id: string): Promise<EventRecord["earlierAdmiral"]> {
    const { event: earlier } = await this.#read(id).catch((error: unknown) => {
      throw error instanceof NoSuchEvent ? new Refusal("The earlier event is not on this server.") : error;
    });
    const admiral = standingsOf(earlier).find(({ title }) => title === "Admiral");
    if (!admiral) throw new Refusal("The earlier event has not finished.");
    const { name, players } = entrantAt(earlier, admiral.entrant);
    return { name, players };
  }

  #inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    return this.#turns.getOrInsertComputed(id, () => new Turns(() => this.#turns.delete(id))).take(work);
  }

  #change(id: string, player: string, change: (event: EventRecord) => void): Promise<OwnView> {
    return this.#inTurn(id, async () => {
      let saved: Edition | undefined;
      while (!saved) {
        // SQLite never yields by itself, and a crowd of changes would hold up every table.
        await nextTurn();
        const basis = await this.#records.load(id);
        const event = copy(basis.event);
        change(event);
        saved = await this.#records.save(event, basis);
      }
      // The act stands even if this fails, since the next beat tries again.
      await this.#watchOver(saved).catch((error: unknown) => this.#tables.reportFault(error));
      return ownView(saved.event, player);
    });
  }

  /** Nobody is sent to a table that is not open yet, whichever server paired it. */
  #read(id: string): Promise<Edition> {
    return this.#inTurn(id, async () => {
      const edition = await this.#records.load(id);
      if (!this.#withTablesOpen.has(edition)) await this.#openTables(edition);
      return edition;
    });
  }

  async #openTables(edition: Edition): Promise<Reports> {
    const reports = await this.#eventTables.reports(edition.event);
    await this.#eventTables.openMissing(edition.event, reports);
    this.#withTablesOpen.add(edition);
    return reports;
  }

  async #watchOver(edition: Edition): Promise<void> {
    const stored = edition.event;
    if (!isLive(stored)) return;
    const reports = await this.#openTables(edition);
    await this.#eventTables.passOnOrders(stored, reports);

    const now = this.#tables.time.now();
    const publishes = stored.status === "finished" && !stored.isPublished;
    if (!publishes && !unsettled(stored).some(({ id }) => isOver(stored, reports.get(id), now))) return;
    if (publishes) await this.#eventTables.publish(stored);
    const event = copy(stored);
    event.isPublished ||= publishes;
    for (const pairing of unsettled(event)) {
      const report = reports.get(pairing.id);
      if (isOver(event, report, now)) settle(event, pairing, report);
    }
    // If another server wrote first, the next beat starts from what it wrote.
    await this.#records.save(event, edition);
  }

  async #watchOverAll(): Promise<void> {
    const tables = this.#tables;
    if (tables.time.isStopped || !tables.membership.isLeader) return;
    for (const id of await tables.guard(this.#store.liveEvents())) {
      const watching = this.#inTurn(id, async () => this.#watchOver(await this.#records.load(id)));
      await watching.catch((error: unknown) => tables.reportFault(error));
    }
  }
}
