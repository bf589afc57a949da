import { Fenced, type Stamp, type Store } from "../../store/store.ts";
import { StorageDown } from "./errors.ts";
import type { Peers } from "./peers.ts";
import { ServiceTime, type Timers } from "./service-time.ts";

/** A host that has stored nothing for this much service time is taken for dead. An outage for all expires nobody. */
const LEASE = 4000;

export interface MembershipOptions {
  readonly store: Store;
  readonly report: (error: unknown) => void;
  readonly note: ((news: string) => void) | undefined;
  readonly timers: Timers;
  /** Unique among the servers that share the store. */
  readonly name: string;
  readonly peers: Peers | undefined;
  /** Service time has stopped or started. */
  readonly onOutageChange: () => void;
  /** Another server has taken this one for dead, and its tables with it. */
  readonly onFenced: () => void;
  /** It has joined under a new id. */
  readonly onJoined: (host: string) => Promise<void>;
}

/** This server's standing among those that share its store: its lease, and the service time that they keep together. */
export class Membership {
  readonly time: ServiceTime;
  /** One of the live servers is, so that chores for all are done once. Nothing depends on there being only one. */
  isLeader = true;
  /** No other host, live or dead, was in the store when it last looked. */
  isAlone = false;
  readonly #options: MembershipOptions;
  #host = "";

  constructor(options: MembershipOptions) {
    this.#options = options;
    this.time = new ServiceTime(options.timers, 0);
  }

  /** "" while it is fenced off. */
  get host(): string {
    return this.#host;
  }

  /** A starting server `replaces` any earlier one of its name at once. One that was fenced off must not. */
  async join({ replaces }: { replaces: boolean }): Promise<void> {
    const { host, time } = await this.#options.store.join(this.#options.name, replaces);
    await this.#options.onJoined(host);
    this.#host = host;
    this.time.startFrom(time);
  }

  async leave(): Promise<void> {
    if (this.#host) await this.#options.store.leave({ host: this.#host, time: this.time.now() });
  }

  /** Each write renews the lease of `host`, or fails if that is gone. */
  async write<Result>(host: string, work: (stamp: Stamp) => Promise<Result>): Promise<Result> {
    if (!host || host !== this.#host) throw new StorageDown();
    const time = this.time.now();
    const result = await this.guard(work({ host, time }));
    this.time.markStored(time);
    return result;
  }

  /** Any failure of storage stops service time until it can take a large write again. */
  async guard<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof Fenced)) {
        this.#stop(error);
      } else if (error.host === this.#host) {
        this.#host = "";
        this.#options.onFenced();
        this.#stop(error);
      }
      throw new StorageDown();
    }
  }

  /** Ends an outage if it can. Throws StorageDown if not. */
  async recover(): Promise<void> {
    const { store, peers, onOutageChange } = this.#options;
    if (peers) await this.guard(peers.check());
    if (this.#host) {
      await this.guard(store.proveRoom());
      // This also waits out any commit whose answer was lost.
      await this.write(this.#host, (stamp) => store.commit(stamp));
      this.time.startFrom(this.time.now());
    } else {
      await this.guard(this.join({ replaces: false }));
    }
    this.#options.note?.("The outage is over, and play has resumed.");
    onOutageChange();
  }

  /** Renews the lease, keeps up with the others' time, and frees the tables of any that has died. */
  async renew(): Promise<void> {
    const { store, peers } = this.#options;
    const self = this.#host;
    await this.write(self, (stamp) => store.commit(stamp));
    const [hosts] = await this.guard(Promise.all([store.hosts(), peers?.check()]));
    const latest = Math.max(...hosts.map(({ reached }) => reached));
    if (latest > this.time.now() && !this.time.isStopped) this.time.startFrom(latest);
    const own = hosts.find(({ id }) => id === self)?.reached ?? 0;
    this.isAlone = hosts.length === 1;
    this.isLeader = hosts[0]?.id === self;
    for (const dead of hosts.filter(({ reached }) => own - reached > LEASE)) {
      await this.write(self, (stamp) => store.evict(stamp, dead));
      this.#options.note?.(`Server ${dead.name} has gone silent, so its tables are being taken over.`);
    }
  }

  #stop(error: unknown): void {
    if (this.time.isStopped) return;
    this.#options.report(error);
    this.time.stop();
    this.#options.onOutageChange();
  }
}
