import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { PRESETS, presetNamed } from "../../shared/fleet/presets.ts";
import { COLORS, colorOf } from "../../shared/protocol/pieces.ts";
import type { BotLevel } from "../../shared/protocol/table.ts";
import type { GameResult, Simulation } from "../match/simulate.ts";
import { collect, wholeNumber } from "./options.ts";
import { progressBar } from "./progress.ts";
import { UsageError } from "./usage-error.ts";

interface SimulateOptions {
  fleet?: string[];
  bot?: string[];
  games: number;
  rounds: number;
  seed?: string;
  replays?: string;
  json?: boolean;
}

const DEFAULT_FLEETS = Object.keys(PRESETS);

async function loadFleet(name: string): Promise<Fleet> {
  const preset = presetNamed(name);
  if (preset) return preset;
  if (!existsSync(name))
    throw new UsageError(`"${name}" is neither a file nor a preset fleet (${DEFAULT_FLEETS.join(", ")}).`);
  const { readFleetFile } = await import("./read-fleet.ts");
  const fleet = await readFleetFile(name);
  if (fleet.ships.length === 0) throw new UsageError(`${name} holds no ships.`);
  return fleet;
}

async function seatsFrom({ fleet = [], bot = [] }: SimulateOptions): Promise<Pick<Simulation, "fleets" | "bots">> {
  const { BOTS } = await import("../bots/levels.ts");
  const count = Math.max(2, fleet.length, bot.length);
  if (count > COLORS.length)
    throw new UsageError(`A table has at most ${COLORS.length} seats, but ${count} were given.`);
  const unknown = bot.find((level) => !Object.hasOwn(BOTS, level));
  if (unknown !== undefined) throw new UsageError(`"${unknown}" is not a bot level (${Object.keys(BOTS).join(", ")}).`);
  const seats = DEFAULT_FLEETS.slice(0, count);
  return {
    fleets: await Promise.all(seats.map((preset, seat) => loadFleet(fleet[seat] ?? preset))),
    bots: seats.map((_, seat) => (bot[seat] ?? "ensign") as BotLevel),
  };
}

function writeReplay(folder: string, name: string, replay: object): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), JSON.stringify(replay));
  } catch (error) {
    throw new UsageError(`Cannot write replays to ${folder}: ${(error as Error).message}`);
  }
}

function summary({ fleets, bots }: Pick<Simulation, "fleets" | "bots">, games: readonly GameResult[]): string[] {
  return fleets.map(({ name }, seat) => {
    const wins = games.filter(({ winner }) => winner === seat).length;
    const damage = games.reduce((sum, { scores }) => sum + (scores[seat] ?? 0), 0) / games.length;
    return `${colorOf(seat)} (${name}, ${bots[seat]}): won ${wins} of ${games.length}, mean damage ${damage.toFixed(1)}`;
  });
}

async function run(options: SimulateOptions): Promise<void> {
  const { simulate, simulateWithReplay } = await import("../match/simulate.ts");
  const seats = await seatsFrom(options);
  const seed = options.seed ?? randomBytes(6).toString("hex");
  const games: GameResult[] = [];
  const bar = progressBar(options.games);
  for (let game = 1; game <= options.games; game++) {
    const simulation = { ...seats, rounds: options.rounds, seed: `${seed}:${game}` };
    if (options.replays === undefined) {
      games.push(simulate(simulation));
    } else {
      const { result, replay } = simulateWithReplay(simulation);
      // The digest in the name keeps one run from overwriting another's replays.
      const number = String(game).padStart(String(options.games).length, "0");
      writeReplay(options.replays, `game-${number}-${replay.digest.slice(0, 8)}.json`, replay);
      games.push(result);
    }
    bar.increment();
  }
  console.log(options.json ? JSON.stringify({ seed, games }) : [...summary(seats, games), `Seed: ${seed}`].join("\n"));
}

export function register(program: Command): void {
  program
    .command("simulate")
    .description("play bot matches with no server")
    .option("--fleet <name|file>", `a fleet for the next seat: ${DEFAULT_FLEETS.join(", ")} or a file`, collect)
    .option("--bot <level>", "a bot for the next seat: cadet or ensign (the default)", collect)
    .option("--games <number>", "how many matches", wholeNumber(1, 1_000_000), 1)
    .option("--rounds <number>", "the round in which time runs out", wholeNumber(1, 1000), 10)
    .option("--seed <text>", "the same seed gives the same games")
    .option("--replays <folder>", "write each match's replay here")
    .option("--json", "print one JSON value")
    .action(run);
}
