import { readFile, stat } from "node:fs/promises";
import type { Command } from "commander";
import { UsageError } from "./usage-error.ts";

const EXIT_CODES = { sound: 0, unsound: 1, partial: 3 };

async function run(file: string, { json }: { json?: boolean }): Promise<void> {
  const { LARGEST_REPLAY_BYTES, readReplay } = await import("../../shared/protocol/read-replay.ts");
  const { verify } = await import("../match/verify.ts");
  let text: string;
  try {
    if ((await stat(file)).size > LARGEST_REPLAY_BYTES)
      throw new Error(`it is over ${LARGEST_REPLAY_BYTES / 2 ** 20} MB`);
    text = new TextDecoder().decode(await readFile(file));
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
  const read = readReplay(text);
  if ("problem" in read) throw new UsageError(`Cannot verify ${file}: ${read.problem}`);
  const verdict = verify(read.replay);
  console.log(json ? JSON.stringify(verdict) : verdict.message);
  process.exitCode = EXIT_CODES[verdict.outcome];
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("check a replay's dice and results: exit 0 if sound, 1 if not, 3 if only a part could be checked")
    .argument("<replay>", "a replay file")
    .option("--json", "print one JSON value")
    .action(run);
}
