/** Runs jobs one at a time, in the order given. */
export class Turns {
  readonly #onIdle: () => void;
  #last: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(onIdle: () => void) {
    this.#onIdle = onIdle;
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** Resolves when the jobs given so far are over, however they ended. */
  get finished(): Promise<void> {
    return this.#last;
  }

  take<Result>(job: () => Promise<Result>): Promise<Result> {
    this.#waiting++;
    const done = this.#last.then(job);
    this.#last = done.then(this.#finish, this.#finish);
    return done;
  }

  readonly #finish = (): void => {
    if (--this.#waiting === 0) this.#onIdle();
  };
}
