import { randomBytes } from "node:crypto";
import type { Transaction } from "kysely";
import type { Database } from "./schema.ts";

type Db = Transaction<Database>;
export type Host = Database["hosts"];

/** Who is writing, and at what service time. */
export interface Stamp {
  readonly host: string;
  readonly time: number;
}

/** The writer's lease is gone, so nothing was written. */
export class Fenced extends Error {
  override readonly name = "Fenced";
  readonly host: string;

  constructor(host: string) {
    super("This server was silent for too long, or another has started under its name, so its tables were taken over.");
    this.host = host;
  }
}

/** The row stays locked until the transaction ends, so a write and the eviction of its writer never overlap. */
export async function renewLease(db: Db, { host, time }: Stamp): Promise<void> {
  const renewed = await db.updateTable("hosts").set({ reached: time }).where("id", "=", host).executeTakeFirstOrThrow();
  if (renewed.numUpdatedRows === 0n) throw new Fenced(host);
}

/** Its unfinished matches fall due at once, so that some host works out what they need. */
async function removeHost(db: Db, { id, reached }: Omit<Host, "name">, now: number): Promise<void> {
  const owned = db.updateTable("matches").where("owner", "=", id);
  await owned
    .where("is_open", "=", 1)
    .set((row) => ({
      owner: null,
      due_at: now,
      ...(reached < now && { stalled_at: row.fn.coalesce("stalled_at", row.val(reached)) }),
    }))
    .execute();
  await owned.set({ owner: null }).execute();
  await db.updateTable("service_time").set({ reached }).where("reached", "<", reached).execute();
}

/** Does nothing if the host has been heard from since. */
export async function evict(db: Db, dead: Omit<Host, "name">, now: number): Promise<void> {
  const row = db.deleteFrom("hosts").where("id", "=", dead.id).where("reached", "=", dead.reached);
  if ((await row.executeTakeFirstOrThrow()).numDeletedRows > 0n) await removeHost(db, dead, now);
}

export async function join(db: Db, name: string, replaces: boolean): Promise<Stamp> {
  const earlier = replaces ? await db.deleteFrom("hosts").where("name", "=", name).returningAll().execute() : [];
  const others = await db.selectFrom("hosts").select("reached").execute();
  const departed = await db.selectFrom("service_time").select("reached").execute();
  const time = Math.max(...[...earlier, ...others, ...departed].map(({ reached }) => reached));
  for (const each of earlier) await removeHost(db, each, time);
  const host = randomBytes(8).toString("hex");
  await db.insertInto("hosts").values({ id: host, name, reached: time }).execute();
  return { host, time };
}

/** Returns who owns the match afterwards. */
export async function claim(db: Db, host: string, id: string): Promise<string | null> {
  await db
    .updateTable("matches")
    .set({ owner: host, due_at: null })
    .where("id", "=", id)
    .where("owner", "is", null)
    .execute();
  return (await db.selectFrom("matches").select("owner").where("id", "=", id).executeTakeFirstOrThrow()).owner;
}

export async function release(db: Db, host: string, id: string, dueAt: number | null): Promise<void> {
  await db
    .updateTable("matches")
    .set({ owner: null, due_at: dueAt })
    .where("id", "=", id)
    .where("owner", "=", host)
    .execute();
}
