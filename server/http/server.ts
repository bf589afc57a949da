import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { DEFAULT_NAME, Tables, type TablesOptions } from "../match/hosting/tables.ts";
import { Allowances } from "../rooms/allowances.ts";
import type { RedisLink } from "../rooms/redis.ts";
import { type Rooms, type RoomsOptions, startRooms } from "../rooms/rooms.ts";
import { Events } from "../tournament/events.ts";
import { type AppServices, createApp } from "./app.ts";
import { networkHosts } from "./origins.ts";

/** A slow sender cannot hold a connection for long. An idle one outlasts a proxy's minute, so the proxy closes it. */
const TIMEOUTS = {
  headersTimeout: 20_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 5000,
  keepAliveTimeout: 65_000,
};

/** Told of each request that has been answered. */
export interface Observer {
  readonly onMessage: NonNullable<RoomsOptions["onMessage"]>;
  readonly onRequest: NonNullable<AppServices["onRequest"]>;
}

export interface ServerOptions extends Omit<TablesOptions, "peers"> {
  /** For a server in a cluster. The server closes it. */
  readonly redis?: RedisLink;
  readonly observer?: Observer;
  readonly trustProxy?: number;
  readonly host: string;
  readonly port: number;
  /** Where others can reach it. By default, worked out from `host`. */
  readonly networkHosts?: readonly string[];
}

export interface RunningServer {
  readonly port: number;
  readonly tables: Tables;
  readonly rooms: Rooms;
  /** Leaves the store open. */
  close(): Promise<void>;
}

/** Colyseus keeps its rooms in module state, so a process runs one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const http = createServer(TIMEOUTS);
  const { name = DEFAULT_NAME, redis, report, observer, trustProxy = 0 } = options;
  const tables = await Tables.start({ ...options, peers: redis });
  const events = new Events(tables, options);
  const common = { tables, report, allowances: new Allowances() };
  const rooms = await startRooms(http, {
    ...common,
    name,
    redis,
    trustsProxy: trustProxy > 0,
    onMessage: observer?.onMessage,
  });
  const hosts = (): readonly string[] => options.networkHosts ?? networkHosts(options.host);
  http.on("request", createApp({ ...common, events, rooms, hosts, trustProxy, onRequest: observer?.onRequest }));

  const close = async (): Promise<void> => {
    const closed = new Promise((resolve) => http.close(resolve));
    await events.close();
    await tables.close();
    http.closeAllConnections();
    await rooms.close();
    await closed;
  };
  try {
    await once(http.listen(options.port, options.host), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (http.address() as AddressInfo).port, tables, rooms, close };
}
