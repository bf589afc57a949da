#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { register as backup } from "./backup.ts";
import { register as cards } from "./cards.ts";
import { register as fleet } from "./fleet.ts";
import { register as rehearse } from "./rehearse.ts";
import { register as serve } from "./serve.ts";
import { register as simulate } from "./simulate.ts";
import { UsageError } from "./usage-error.ts";
import { register as verify } from "./verify.ts";

const USAGE_EXIT_CODE = 2;

const oneLine = (text: string): string => `${text.trim().replaceAll(/\s*\n\s*/g, " ")}\n`;

const program = new Command("wolf359")
  .description("The Battle of Wolf 359, for Star Trek: Attack Wing")
  .configureOutput({ outputError: (text, write) => write(oneLine(text)) })
  .exitOverride();

// Each command loads its heavy modules only when it runs.
serve(program);
backup(program);
simulate(program);
verify(program);
rehearse(program);
fleet(program);
cards(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) process.stderr.write(oneLine(`error: ${error.message}`));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : USAGE_EXIT_CODE;
}
