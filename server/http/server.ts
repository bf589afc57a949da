import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { DEFAULT_NAME, Tables, type TablesOptions } from "../match/hosting/tables.ts";
import type { RedisLink } from "../rooms/redis.ts";
import { startRooms } from "../rooms/rooms.ts";
import { Events } from "../tournament/events.ts";
import { createApp } from "./app.ts";
import { networkHosts } from "./origins.ts";

export interface ServerOptions extends Omit<TablesOptions, "peers"> {
  /** For a server in a cluster. The server closes it. */
  readonly redis?: RedisLink;
  readonly host: string;
  readonly port: number;
  /** Where others can reach it. By default, worked out from `host`. */
  readonly networkHosts?: readonly string[];
}

export interface RunningServer {
  readonly port: number;
  readonly tables: Tables;
  /** Leaves the store open. */
  close(): Promise<void>;
}

/** Colyseus keeps its rooms in module state, so a process runs one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const http = createServer();
  const { name = DEFAULT_NAME, redis, report } = options;
  const tables = await Tables.start({ ...options, peers: redis });
  const events = new Events(tables, options);
  const rooms = await startRooms(http, { tables, report, name, redis });
  http.on(
    "request",
    createApp({
      tables,
      events,
      rooms,
      report,
      hosts: () => options.networkHosts ?? networkHosts(options.host),
    }),
  );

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
  return { port: (http.address() as AddressInfo).port, tables, close };
}
