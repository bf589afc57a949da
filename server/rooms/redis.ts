import type { EventEmitter } from "node:events";
import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { requestFromIPC, subscribeIPC } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { PeerReply, PeerRequest, Peers } from "../match/hosting/peers.ts";

const PATIENCE = 1500;
/** Less than the proxy gives a player on the way back, so that it does not blame this server for a dead one. */
const PATIENCE_WITH_PEER = 1000;
const RECONNECT_AFTER = 250;

type Connection = EventEmitter & { disconnect(): void };

const channelOf = (host: string): string => `wolf359:${host}`;

function connectionOptions({ protocol, hostname, port, username, password, pathname }: URL): object {
  return {
    host: hostname.replace(/^\[|\]$/g, ""),
    port: Number(port || 6379),
    // Unlike decodeURIComponent, this takes a stray % as it was typed.
    username: unescape(username),
    password: unescape(password),
    db: Number(pathname.slice(1)),
    tls: protocol === "rediss:" ? {} : undefined,
    // Colyseus leaves many of its calls unawaited, and one that failed would end the process. So they wait instead.
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_AFTER,
  };
}

/** Colyseus's presence and driver, and our own requests between servers. Nothing in Redis has to survive a restart. */
export class RedisLink implements Peers {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  #channel: string | undefined;
  #problem = "no answer";

  constructor(url: URL) {
    const options = connectionOptions(url);
    this.presence = new RedisPresence(options);
    this.driver = new RedisDriver(options);
    // Colyseus would print every attempt to reconnect. `check` reports an outage once.
    for (const client of this.#clients)
      client.removeAllListeners("error").on("error", ({ message }: Error) => (this.#problem = message));
  }

  get #clients(): Connection[] {
    return [this.driver["_client"], this.presence["pub"], this.presence["sub"]] as Connection[];
  }

  /** Drops the connections without waiting for an answer. */
  abandon(): void {
    for (const client of this.#clients) client.disconnect();
  }

  async check(): Promise<void> {
    const answered = this.driver.has("").then(() => true);
    if (!(await Promise.race([answered, sleep(PATIENCE, false, { ref: false })])))
      throw new Error(`Redis cannot be reached: ${this.#problem}`);
  }

  ask(host: string, request: PeerRequest): Promise<PeerReply> {
    const reply = requestFromIPC<PeerReply>(this.presence, channelOf(host), "operate", [request], PATIENCE_WITH_PEER);
    // Its own timer starts only once Redis has answered.
    const late = sleep(2 * PATIENCE, undefined, { ref: false }).then(() => Promise.reject(new Error("No reply")));
    return Promise.race([reply, late]);
  }

  async serve(host: string, answer: (request: PeerRequest) => Promise<PeerReply>): Promise<void> {
    if (this.#channel) await this.presence.unsubscribe(this.#channel);
    this.#channel = channelOf(host);
    await subscribeIPC(this.presence, this.#channel, (_method, [request]) => answer(request as PeerRequest));
  }
}
