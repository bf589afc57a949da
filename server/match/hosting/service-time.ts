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
  #stoppedAt: number | undefined;

  constructor(timers: Timers, reached: number) {
    this.#timers = timers;
    this.#offset = reached - timers.now();
  }

  get isStopped(): boolean {
    return this.#stoppedAt !== undefined;
  }

  now(): number {
    return this.#stoppedAt ?? Math.round(this.#timers.now() + this.#offset);
  }

  stop(): void {
    this.#stoppedAt = this.now();
  }

  start(): void {
    this.#offset = this.now() - this.#timers.now();
    this.#stoppedAt = undefined;
  }

  at(time: number, callback: () => void): () => void {
    return this.#timers.after(time - this.now(), callback);
  }
}
