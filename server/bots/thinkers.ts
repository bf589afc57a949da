import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Piscina } from "piscina";
import type { Answer } from "../../shared/protocol/prompts.ts";
import { ensign } from "./ensign.ts";
import type { Question } from "./think.ts";

const PLAN_LIMIT = 1000;
const DECISION_LIMIT = 200;
// A thread that is merely late is left to finish, since a new one would be slower still.
const STUCK_AFTER = 10_000;
const IDLE_FOR = 600_000;

/** Threads in which the admiral thinks, so that it delays no other table. They start when first needed. */
export class Thinkers {
  readonly #pool: Piscina<Question, Answer>;
  readonly #report: (error: unknown) => void;
  #isClosed = false;

  constructor(report: (error: unknown) => void, script = new URL(`think${extname(import.meta.url)}`, import.meta.url)) {
    const maxThreads = Math.max(1, availableParallelism() - 1);
    this.#report = report;
    this.#pool = new Piscina({ filename: script.href, minThreads: 0, maxThreads, idleTimeout: IDLE_FOR });
    this.#pool.on("error", report);
  }

  /** An ensign answers instead if the threads are busy, late or failing. */
  async answer(question: Question): Promise<Answer> {
    const { board, prompt } = question;
    const isBusy = this.#pool.queueSize >= 4 * this.#pool.maxThreads;
    const thought = isBusy ? undefined : await this.#inTime(question);
    return thought === undefined ? ensign(board, prompt, Math.random) : thought;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  #inTime(question: Question): Promise<Answer | void> {
    const thinking = this.#pool.run(question, { signal: AbortSignal.timeout(STUCK_AFTER) }).catch((error: unknown) => {
      if (!this.#isClosed) this.#report(error);
    });
    const limit = question.prompt.kind === "plan" ? PLAN_LIMIT : DECISION_LIMIT;
    return Promise.race([thinking, sleep(limit, undefined, { ref: false })]);
  }
}
