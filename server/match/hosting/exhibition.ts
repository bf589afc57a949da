import { PRESETS } from "../../../shared/fleet/presets.ts";
import { settingsSchema } from "../../../shared/protocol/requests.ts";
import { pick } from "../../bots/bot.ts";
import { type TableRecord, newRecord, newSeat } from "../table/record.ts";
import type { Operation } from "./peers.ts";
import type { Tables } from "./tables.ts";

function botsTable(now: number): TableRecord {
  return {
    ...newRecord(settingsSchema.parse({ minutes: 10 }), now, false),
    seats: (["admiral", "ensign"] as const).map((level) => ({
      ...newSeat(`Bot (${level})`, level),
      fleet: pick(Object.values(PRESETS), Math.random),
      ready: true,
    })),
  };
}

/** One match between bots, for anyone to watch. The next starts only when somebody asks for it. */
export class Exhibition {
  readonly #tables: Tables;
  readonly #isPlaying: Operation<object, boolean>;
  #latest: Promise<string | undefined> = Promise.resolve(undefined);

  constructor(tables: Tables) {
    this.#tables = tables;
    this.#isPlaying = tables.operation("isPlaying", ({ shown }) => shown.status === "playing");
  }

  tableId(): Promise<string> {
    const next = this.#latest.then((id) => this.#keepOrOpen(id));
    this.#latest = next.catch(() => undefined);
    return next;
  }

  async #keepOrOpen(id: string | undefined): Promise<string> {
    if (id && (await this.#isPlaying(id, {}))) return id;
    const record = botsTable(this.#tables.time.now());
    await this.#tables.ensure(record);
    return record.id;
  }
}
