/** A steady clock in milliseconds, and timers on it. Tests inject their own. */
export interface Timers {
  now(): number;
  /** Returns a function that cancels the call. */
  after(delay: number, callback: () => void): () => void;
}

export const SYSTEM_TIMERS: Timers = {
  now: () => performance.now(),
  after(delay, callback) {
    if (delay <= 0) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const timeout = setTimeout(callback, delay);
    return () => clearTimeout(timeout);
  },
};

/** Time for which the server was able to play. Every deadline is in this time, so no outage is charged to anyone. */
export class ServiceTime {
  readonly #timers: Timers;
  #offset: number;
  #stored: number;
  #isStopped = false;

  constructor(timers: Timers, reached: number) {
    this.#timers = timers;
    this.#offset = reached - timers.now();
    this.#stored = reached;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  now(): number {
    return this.#isStopped ? this.#stored : Math.round(this.#timers.now() + this.#offset);
  }

  markStored(time: number): void {
    this.#stored = Math.max(this.#stored, time);
  }

  /** Goes back to the last time stored, as a crash would, because a failure can take seconds to show itself. */
  stop(): void {
    this.#isStopped = true;
  }

  /** Runs on from `time`, whether or not it was stopped. */
  startFrom(time: number): void {
    this.#offset = time - this.#timers.now();
    this.#stored = time;
    this.#isStopped = false;
  }

  at(time: number, callback: () => void): () => void {
    return this.#timers.after(time - this.now(), callback);
  }
}
