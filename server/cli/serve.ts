import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import envPaths from "env-paths";
import { isLoopback, networkHosts, originOf } from "../http/origins.ts";
import { wholeNumber } from "./options.ts";
import { UsageError } from "./usage-error.ts";

interface ServeOptions {
  host: string;
  port: number;
  data: string;
}

function report(error: unknown, table?: string): void {
  console.error(new Date().toISOString(), table ? `table ${table}:` : "server:", error);
}

function greeting(host: string, port: number): string {
  const ready = `wolf359 is ready at ${originOf(host === "0.0.0.0" || host === "::" ? "localhost" : host, port)}`;
  if (isLoopback(host))
    return `${ready}\nOnly this computer can reach it. To let friends in: npm start -- --host 0.0.0.0`;
  return [ready, ...networkHosts(host).map((each) => `Friends on your network: ${originOf(each, port)}`)].join("\n");
}

function listenProblem(error: unknown, { host, port }: ServeOptions): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") return new UsageError(`Port ${port} is in use. Choose another with --port.`);
  const isOurs = syscall === "listen" || syscall === "getaddrinfo";
  return isOurs ? new UsageError(`Cannot listen on --host ${host} --port ${port}: ${message}`) : error;
}

async function serve(options: ServeOptions): Promise<void> {
  // Node would take an empty host to mean every network.
  if (!options.host) throw new UsageError("--host needs an address, such as 127.0.0.1 or 0.0.0.0.");
  const [{ WEB_APP }, { startServer }, { Store }] = await Promise.all([
    import("../http/app.ts"),
    import("../http/server.ts"),
    import("../store/store.ts"),
  ]);
  if (!existsSync(WEB_APP)) throw new UsageError('The web app is not built. Run "npm install" first.');
  const url = process.env.DATABASE_URL;
  const folder = resolve(options.data);
  const place = url ? "the database at DATABASE_URL" : folder;
  const store = await Store.open(url ? { url } : { folder }).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`Cannot keep matches in ${place}${url ? "" : " (--data)"}: ${error.message || error.code}`);
  });
  const server = await startServer({ ...options, store, report }).catch(async (error: unknown) => {
    await store.close();
    throw listenProblem(error, options);
  });
  const stop = Promise.withResolvers();
  process.once("SIGINT", stop.resolve).once("SIGTERM", stop.resolve);
  console.log(`${greeting(options.host, server.port)}\nMatches are kept in ${place}`);

  await stop.promise;
  await server.close();
  await store.close();
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("run the server and the web app")
    .option("--host <host>", "the address to listen on; 0.0.0.0 lets your network in", "127.0.0.1")
    .option("--port <number>", "the port; 0 picks a free one", wholeNumber(0, 65535), 2567)
    .option(
      "--data <folder>",
      "where matches are kept, unless DATABASE_URL is set",
      envPaths("wolf359", { suffix: "" }).data,
    )
    .action(serve);
}
