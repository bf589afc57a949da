import { extname } from "node:path";
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Job, Played } from "./play.ts";

/** Plays `count` matches in worker threads, and yields them in order. */
export async function* playBatch(
  count: number,
  jobFor: (index: number) => Job,
  cores = availableParallelism(),
): AsyncGenerator<Played> {
  const threads = Math.min(count, cores);
  const pool = new Piscina<Job, Played>({
    filename: new URL(`play${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
  const started: Promise<Played>[] = [];
  try {
    for (let index = 0; index < count || started.length > 0;) {
      for (; index < count && started.length < 8 * threads; index++) {
        const playing = pool.run(jobFor(index));
        // Its failure is thrown when its turn comes.
        playing.catch(() => undefined);
        started.push(playing);
      }
      for (const playing of started.splice(0, 1)) yield await playing;
    }
  } finally {
    await pool.destroy();
  }
}
