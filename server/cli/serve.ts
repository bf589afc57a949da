import { type Command, InvalidArgumentError, Option } from "commander";

import { wholeNumber } from "./options.ts";
import type { ServeOptions } from "./run-server.ts";
import { dataOption } from "./storage.ts";

/** Node would take an empty host to mean every network. */
function address(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError("It needs an address, such as 127.0.0.1 or 0.0.0.0.");
}

function serverName(text: string): string {
  if (/^[a-z\d][a-z\d-]{0,30}$/.test(text)) return text;
  throw new InvalidArgumentError("It must be up to 31 small letters, digits and hyphens.");
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("run the server and the web app")
    .option("--host <host>", "the address to listen on; 0.0.0.0 lets your network in", address, "127.0.0.1")
    .option("--port <number>", "the port; 0 picks a free one", wholeNumber(0, 65535), 2567)
    .addOption(dataOption())
    .option("--trust-proxy <count>", "how many proxies in front may say who the client is", wholeNumber(0, 9), 0)
    .option("--name <name>", "with REDIS_URL, this server's name in the cluster and in the proxy", serverName)
    .option("--metrics-port <number>", "serve Prometheus metrics on this port", wholeNumber(1, 65535))
    .option("--metrics-host <host>", "the address for that", address, "127.0.0.1")
    .addOption(
      new Option("--log-level <level>", "how much to log").choices(["error", "info", "debug"]).default("error"),
    )
    .action(async (options: ServeOptions) => (await import("./run-server.ts")).runServer(options));
}
