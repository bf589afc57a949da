import jsonPatch from "fast-json-patch";
import type { Board } from "../../../shared/protocol/board.ts";
import type { MatchEvent } from "../../../shared/protocol/events.ts";
import { copy } from "../../engine/copy.ts";
import { Tracker } from "../../engine/tracker.ts";
import type { Entry } from "../match.ts";
import { type Shown, seatFromAfar } from "../table/snapshot.ts";
import type { ServiceTime } from "./service-time.ts";

/** A table as some audience may see it. */
export interface Feed {
  /** It is replaced, never changed. */
  readonly shown: Shown;
  readonly events: readonly MatchEvent[];
  /** Returns a function that stops listening. */
  subscribe(listener: () => void): () => void;
}

/** A journal entry, with when it was made and how the match clock stood. */
export interface TimedEntry extends Entry, Pick<Shown, "endsAt" | "pausedAt"> {
  readonly at: number;
}

/** A table as it stood `delay` ago, rebuilt from its journal so that a restart shows nothing early. */
export class DelayedFeed implements Feed {
  readonly #live: Feed & { readonly journal: readonly TimedEntry[] };
  readonly #time: ServiceTime;
  readonly #delay: number;
  readonly #events: MatchEvent[] = [];
  readonly #tracker = new Tracker();
  #board: object = {};
  #entriesShown = 0;

  constructor(live: Feed & { readonly journal: readonly TimedEntry[] }, time: ServiceTime, delay: number) {
    this.#live = live;
    this.#time = time;
    this.#delay = delay;
  }

  get events(): readonly MatchEvent[] {
    this.#catchUp();
    return this.#events;
  }

  get shown(): Shown {
    this.#catchUp();
    const { status, seats, rematch, event } = this.#live.shown;
    const latest = this.#live.journal[this.#entriesShown - 1];
    const board = latest && (this.#tracker.snapshot(this.#board) as Board);
    const later = (time = 0): number => time && time + this.#delay;
    const isOver = board?.phase === "finished";
    return {
      status: isOver || status === "expired" ? status : board ? "playing" : "lobby",
      seats: seats.map(seatFromAfar),
      board,
      endsAt: later(latest?.endsAt),
      pausedAt: later(latest?.pausedAt),
      rematch: isOver ? rematch : "",
      event,
      expiresAt: 0,
    };
  }

  subscribe(listener: () => void): () => void {
    let cancel: (() => void) | undefined;
    let told = this.#entriesShown;
    const wait = (): void => {
      const next = this.#live.journal[told];
      cancel?.();
      cancel = next && !this.#time.isStopped ? this.#time.at(next.at + this.#delay, show) : undefined;
    };
    const show = (): void => {
      this.#catchUp();
      told = this.#entriesShown;
      listener();
      wait();
    };
    const stop = this.#live.subscribe(show);
    wait();
    return () => {
      stop();
      cancel?.();
    };
  }

  #catchUp(): void {
    for (let entry; (entry = this.#live.journal[this.#entriesShown]); this.#entriesShown++) {
      if (entry.at + this.#delay > this.#time.now()) return;
      this.#board = jsonPatch.applyPatch(this.#board, copy(entry.patch)).newDocument;
      this.#events.push(...entry.events);
    }
  }
}
