import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { PRESETS, presetNamed } from "../../shared/fleet/presets.ts";
import { type SeatReport, describeReport, percent } from "../../shared/protocol/lab.ts";
import { COLORS, colorOf } from "../../shared/protocol/pieces.ts";
import { BOT_LEVELS, type BotLevel } from "../../shared/protocol/table.ts";
import type { Job, Played } from "../lab/play.ts";
import { seatReport } from "../lab/report.ts";
import type { Simulation } from "../match/simulate.ts";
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
  const count = Math.max(2, fleet.length, bot.length);
  if (count > COLORS.length)
    throw new UsageError(`A table has at most ${COLORS.length} seats, but ${count} were given.`);
  const unknown = bot.find((level) => !BOT_LEVELS.includes(level as BotLevel));
  if (unknown !== undefined) throw new UsageError(`"${unknown}" is not a bot level (${BOT_LEVELS.join(", ")}).`);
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

function summary(heading: string, report: SeatReport): string[] {
  return [
    `${heading}: ${describeReport(report)}`,
    `  Damage by ship: ${report.ships.map(({ name, meanDamage }) => `${name} ${meanDamage.toFixed(1)}`).join(", ")}`,
    `  Ships left by round: ${report.survival.map(percent).join(" ")}`,
  ];
}

async function run(options: SimulateOptions): Promise<void> {
  const { playBatch } = await import("../lab/batch.ts");
  const { rounds, replays, seed = randomBytes(6).toString("hex") } = options;
  const seats = await seatsFrom(options);
  const jobFor = (index: number): Job => ({
    ...seats,
    rounds,
    seed: `${seed}:${index + 1}`,
    keepsReplay: replays !== undefined,
  });
  const played: Played[] = [];
  const bar = progressBar(options.games);
  for await (const { replay, ...game } of playBatch(options.games, jobFor)) {
    played.push(game);
    // The digest in the name keeps one run from overwriting another's replays.
    const number = String(played.length).padStart(String(options.games).length, "0");
    if (replay && replays !== undefined)
      writeReplay(replays, `game-${number}-${replay.digest.slice(0, 8)}.json`, replay);
    bar.increment();
  }
  const reports = seats.fleets.map((_, seat) => seatReport(played, seat, rounds));
  if (options.json)
    return console.log(JSON.stringify({ seed, games: played.map(({ result }) => result), seats: reports }));
  const lines = reports.flatMap((report, seat) =>
    summary(`${colorOf(seat)} (${seats.fleets[seat]?.name}, ${seats.bots[seat]})`, report),
  );
  console.log([...lines, `Seed: ${seed}`].join("\n"));
}

export function register(program: Command): void {
  program
    .command("simulate")
    .description("play bot matches with no server")
    .option("--fleet <name|file>", `a fleet for the next seat: ${DEFAULT_FLEETS.join(", ")} or a file`, collect)
    .option("--bot <level>", "a bot for the next seat: cadet, ensign (the default) or admiral", collect)
    .option("--games <number>", "how many matches", wholeNumber(1, 1_000_000), 1)
    .option("--rounds <number>", "the round in which time runs out", wholeNumber(1, 1000), 10)
    .option("--seed <text>", "the same seed gives the same games")
    .option("--replays <folder>", "write each match's replay here")
    .option("--json", "print one JSON value")
    .action(run);
}
