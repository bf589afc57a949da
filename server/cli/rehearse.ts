import { randomBytes } from "node:crypto";
import type { Command } from "commander";
import { MOST_ENTRANTS } from "../../shared/events/requests.ts";
import type { Rehearsal } from "../tournament/rehearse.ts";
import { wholeNumber } from "./options.ts";
import { progressBar } from "./progress.ts";

interface RehearseOptions {
  players: number;
  rounds: number;
  seed?: string;
  json?: boolean;
}

function inWords({ rounds, standings }: Rehearsal): string[] {
  const lines = rounds.flatMap(({ tables, bye }, index) => [
    `Round ${index + 1}`,
    ...tables.map(
      ({ players, scores, winner }) =>
        `  ${players[winner]} beat ${players[1 - winner]}, ${scores[winner]} to ${scores[1 - winner]}`,
    ),
    ...(bye ? [`  ${bye} had the bye`] : []),
  ]);
  const ranking = standings.map(({ rank, player, battlePoints, title, tieBreak }) =>
    [`  ${rank}. ${player}: ${battlePoints} Battle Points`, title, tieBreak].filter(Boolean).join(". "),
  );
  return [...lines, "Standings", ...ranking];
}

async function run({ players, rounds, seed = randomBytes(6).toString("hex"), json }: RehearseOptions): Promise<void> {
  const { rehearse } = await import("../tournament/rehearse.ts");
  const bar = progressBar(rounds * Math.floor(players / 2));
  const rehearsal = rehearse(players, rounds, seed, () => bar.increment());
  console.log(json ? JSON.stringify({ seed, ...rehearsal }) : [...inWords(rehearsal), `Seed: ${seed}`].join("\n"));
}

export function register(program: Command): void {
  program
    .command("rehearse")
    .description("run a whole event with bots, as a dry run")
    .requiredOption("--players <number>", "how many players", wholeNumber(2, MOST_ENTRANTS))
    .option("--rounds <number>", "how many rounds", wholeNumber(1, 12), 3)
    .option("--seed <text>", "the same seed gives the same event")
    .option("--json", "print one JSON value")
    .action(run);
}
