import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import type { Copied } from "../store/backup.ts";
import { dataOption, storageFor } from "./storage.ts";
import { UsageError } from "./usage-error.ts";

function inWords({ matches, events }: Copied): string {
  return `${matches} ${matches === 1 ? "table" : "tables"} and ${events} ${events === 1 ? "event" : "events"}`;
}

async function runBackup(file: string, { data }: { data: string }): Promise<void> {
  if (existsSync(file)) throw new UsageError(`${file} exists already. Choose another name.`);
  const storage = storageFor(data);
  const { backUp } = await import("../store/backup.ts");
  const copied = await backUp(storage.location, resolve(file)).catch((error: unknown) => {
    throw storage.problem(`write ${file} from`, error);
  });
  console.log(`Saved ${inWords(copied)} to ${file}. It holds the secrets of live matches, so keep it private.`);
}

async function runRestore(file: string, { data }: { data: string }): Promise<void> {
  if (!existsSync(file)) throw new UsageError(`There is no file called ${file}.`);
  const storage = storageFor(data);
  const { restore } = await import("../store/backup.ts");
  const copied = await restore(file, storage.location).catch((error: unknown) => {
    throw storage.problem(`restore ${file} to`, error);
  });
  console.log(`Restored ${inWords(copied)} to ${storage.place}.`);
}

export function register(program: Command): void {
  program
    .command("backup <file>")
    .description("copy every match and event to a new file, even while the server runs")
    .addOption(dataOption())
    .action(runBackup);
  program
    .command("restore <file>")
    .description("fill an empty data folder or database from a backup")
    .addOption(dataOption())
    .action(runRestore);
}
