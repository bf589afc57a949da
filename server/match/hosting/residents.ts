import type { HostedTable } from "./hosted-table.ts";

/** A table that stays in memory until it is released. */
export interface Lease {
  readonly table: HostedTable;
  readonly release: () => void;
}

interface Resident {
  readonly loading: Promise<HostedTable>;
  table?: HostedTable;
  users: number;
}

/** The tables in memory. One that nobody is using, and that has nothing to do, leaves. */
export class Residents {
  readonly #byId = new Map<string, Resident>();
  readonly #load: (id: string) => Promise<HostedTable>;
  readonly #onLeft: (table: HostedTable) => void;

  constructor(load: (id: string) => Promise<HostedTable>, onLeft: (table: HostedTable) => void) {
    this.#load = load;
    this.#onLeft = onLeft;
  }

  get size(): number {
    return this.#byId.size;
  }

  get tables(): HostedTable[] {
    return [...this.#byId.values()].flatMap(({ table }) => table ?? []);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  async lease(id: string): Promise<Lease> {
    const resident = this.#byId.getOrInsertComputed(id, () => ({ loading: this.#load(id), users: 0 }));
    resident.users++;
    const release = (): void => {
      resident.users--;
      this.evictIfUnused(id);
    };
    try {
      resident.table = await resident.loading;
      return { table: resident.table, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  evictIfUnused(id: string): void {
    const resident = this.#byId.get(id);
    if (!resident || resident.users > 0 || resident.table?.isBusy) return;
    this.#byId.delete(id);
    if (!resident.table) return;
    void resident.table.close();
    this.#onLeft(resident.table);
  }

  /** Closes every table, used or not, and waits for the commands in hand. */
  async dropAll(): Promise<void> {
    const dropped = [...this.#byId.values()];
    this.#byId.clear();
    await Promise.allSettled(dropped.map(async ({ loading }) => (await loading).close()));
  }
}
