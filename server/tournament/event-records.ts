import { Refusal } from "../engine/errors.ts";
import type { Tables } from "../match/hosting/tables.ts";
import type { Store } from "../store/store.ts";
import { NoSuchEvent } from "./errors.ts";
import { EVENT_FORMAT, type EventRecord, isLive } from "./record.ts";

const MOST_REMEMBERED = 100;

/** An event as stored. It is replaced, never changed. */
export interface Edition {
  readonly event: EventRecord;
  readonly version: number;
}

/** Reads and writes events. Any server of a cluster may, so the store is always asked whether there is a newer one. */
export class EventRecords {
  readonly #tables: Tables;
  readonly #store: Store;
  readonly #known = new Map<string, Edition>();

  constructor(tables: Tables, store: Store) {
    this.#tables = tables;
    this.#store = store;
  }

  async load(id: string): Promise<Edition> {
    const known = this.#known.get(id);
    const stored = await this.#tables.guard(this.#store.loadEvent(id, known?.version));
    if (!stored) {
      if (known) return known;
      throw new NoSuchEvent();
    }
    const event = JSON.parse(stored.record) as EventRecord;
    if (event.format > EVENT_FORMAT)
      throw new Refusal("This event was saved by a newer release. Upgrade the server to open it.");
    return this.#remember({ event, version: stored.version });
  }

  /** Undefined if another server has changed the event since `basis` was loaded. */
  async save(event: EventRecord, basis?: Edition): Promise<Edition | undefined> {
    const version = (basis?.version ?? 0) + 1;
    const stored = { version, record: JSON.stringify(event) };
    const isSaved = await this.#tables.guard(this.#store.saveEvent(event.id, isLive(event), stored));
    return isSaved ? this.#remember({ event, version }) : undefined;
  }

  #remember(edition: Edition): Edition {
    this.#known.delete(edition.event.id);
    this.#known.set(edition.event.id, edition);
    const [oldest] = this.#known.keys();
    if (oldest !== undefined && this.#known.size > MOST_REMEMBERED) this.#known.delete(oldest);
    return edition;
  }
}
