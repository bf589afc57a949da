import { once } from "node:events";
import { existsSync } from "node:fs";
import { WEB_APP } from "../http/app.ts";
import { isLoopback, networkHosts, originOf } from "../http/origins.ts";
import { type Observer, startServer } from "../http/server.ts";
import { DEFAULT_NAME } from "../match/hosting/tables.ts";
import type { RedisLink } from "../rooms/redis.ts";
import { Store } from "../store/store.ts";
import { createLog } from "./log.ts";
import { type Storage, storageFor, urlIn } from "./storage.ts";
import { UsageError } from "./usage-error.ts";

export interface ServeOptions {
  host: string;
  port: number;
  data: string;
  trustProxy: number;
  name?: string;
  metricsPort?: number;
  metricsHost: string;
  logLevel: string;
}

/** Closing waits for Redis and the database, which may be away. All that was acknowledged is stored already. */
const LONGEST_SHUTDOWN = 8000;

function greeting(host: string, port: number): string {
  const ready = `wolf359 is ready at ${originOf(host === "0.0.0.0" || host === "::" ? "localhost" : host, port)}`;
  if (isLoopback(host))
    return `${ready}\nOnly this computer can reach it. To let friends in, set --host, as in: npm start -- --host 0.0.0.0`;
  return [ready, ...networkHosts(host).map((each) => `Friends on your network: ${originOf(each, port)}`)].join("\n");
}

/** `prefix` completes the names of the two options. */
function listenProblem(error: unknown, prefix: string, host: string, port: number): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") return new UsageError(`Port ${port} is in use. Choose another with ${prefix}port.`);
  const isOurs = syscall === "listen" || syscall === "getaddrinfo";
  return isOurs ? new UsageError(`Cannot listen on ${prefix}host ${host} ${prefix}port ${port}: ${message}`) : error;
}

async function connectToCluster({ location }: Storage, name: string | undefined): Promise<RedisLink | undefined> {
  const url = urlIn("REDIS_URL", "redis", "rediss");
  if (!url) {
    if (name) throw new UsageError("--name is for a server in a cluster, which needs REDIS_URL too.");
    return undefined;
  }
  if (!("url" in location)) throw new UsageError("REDIS_URL needs DATABASE_URL too: a cluster shares PostgreSQL.");
  if (!name) throw new UsageError("REDIS_URL needs --name too, and a different one for each server.");
  const redis = new (await import("../rooms/redis.ts")).RedisLink(url);
  await redis.check().catch((error: Error) => {
    redis.abandon();
    throw new UsageError(`Cannot use REDIS_URL. ${error.message}`);
  });
  return redis;
}

export async function runServer(options: ServeOptions): Promise<void> {
  const { host, port, metricsHost, metricsPort } = options;
  if (!existsSync(WEB_APP)) throw new UsageError('The web app is not built. Run "npm install" first.');
  const log = createLog(options.logLevel, options.name ?? DEFAULT_NAME);
  const metrics = metricsPort ? new (await import("../http/metrics.ts")).Metrics() : undefined;
  const report = (err: unknown, table?: string): void => {
    metrics?.onFault();
    log.error({ err, table });
  };
  const observer: Observer = {
    onMessage: (...figures) => metrics?.onMessage(...figures),
    onRequest(method, route, status, seconds) {
      metrics?.onRequest(method, route, status, seconds);
      log.debug({ method, route, status, seconds }, "request");
    },
  };

  const storage = storageFor(options.data);
  await using opened = new AsyncDisposableStack();
  const redis = await connectToCluster(storage, options.name);
  opened.defer(() => redis?.abandon());
  const store = await Store.open(storage.location).catch((error: unknown) => {
    throw storage.problem("keep matches in", error);
  });
  opened.defer(() => store.close());
  const note = (news: string): void => log.info(news);
  const server = await startServer({ ...options, store, redis, report, note, observer }).catch((error: unknown) => {
    throw listenProblem(error, "--", host, port);
  });
  opened.defer(() => server.close());
  if (metrics && metricsPort) {
    const listener = metrics.serverFor(server).listen(metricsPort, metricsHost);
    await once(listener, "listening").catch((error: unknown) => {
      throw listenProblem(error, "--metrics-", metricsHost, metricsPort);
    });
    opened.use(listener);
  }

  const stop = Promise.withResolvers();
  process.once("SIGINT", stop.resolve).once("SIGTERM", stop.resolve);
  console.log(`${greeting(host, server.port)}\nMatches are kept in ${storage.place}`);
  log.info({ host, port: server.port }, "ready");
  await stop.promise;
  log.info("handing over tables and stopping");
  setTimeout(() => process.exit(1), LONGEST_SHUTDOWN).unref();
}
