import seedrandom from "seedrandom";
import { drawStream, hashOf } from "../../shared/fairness/stream.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import type { Board } from "../../shared/protocol/board.ts";
import type { MatchEvent } from "../../shared/protocol/events.ts";
import type { Input } from "../../shared/protocol/prompts.ts";
import type { Replay } from "../../shared/protocol/replay.ts";
import type { BotLevel } from "../../shared/protocol/table.ts";
import { required } from "../../shared/required.ts";
import type { Random } from "../bots/bot.ts";
import { BOTS } from "../bots/levels.ts";
import { RULES, RULES_VERSION } from "../content/rules.ts";
import { Match, type MatchSession, feed, startSession } from "./match.ts";
import { buildReplay } from "./replay.ts";

export interface Simulation {
  /** Both by seat. */
  readonly fleets: readonly Fleet[];
  readonly bots: readonly BotLevel[];
  /** Time runs out during this round. */
  readonly rounds: number;
  readonly seed: string;
}

export interface GameResult {
  readonly scores: number[];
  readonly winner: number;
  readonly battlePoints: number[];
  readonly rounds: number;
}

/** What the bots and the clock do next; undefined once the match is over. */
export function nextInput(session: MatchSession, { bots, rounds }: Simulation, random: Random): Input | undefined {
  const { board } = session.state;
  const [prompt] = session.unanswered;
  if (!prompt) return undefined;
  if (board.round >= rounds && !board.timeUp) return { type: "timeUp" };
  const answer = BOTS[required(bots[prompt.seat], "bot")](board, prompt, random, rounds);
  return { type: "answer", seat: prompt.seat, prompt: prompt.id, answer };
}

function setUp({ fleets, seed }: Simulation): { session: MatchSession; diceSeed: string; entropy: string[] } {
  const diceSeed = hashOf(seed);
  const entropy = fleets.map(() => "");
  const session = startSession(fleets, {
    ruleset: RULES,
    chance: drawStream(diceSeed, entropy),
    singleCheckpoint: true,
  });
  return { session, diceSeed, entropy };
}

function playOut(session: MatchSession, simulation: Simulation, apply: (input: Input) => void): GameResult {
  const random = seedrandom.alea(simulation.seed);
  for (let input; (input = nextInput(session, simulation, random));) apply(input);
  const { sides, winner, round } = session.state.board;
  return {
    scores: sides.map(({ score }) => score),
    winner,
    battlePoints: sides.map(({ battlePoints }) => battlePoints),
    rounds: round,
  };
}

export function simulate(simulation: Simulation): GameResult {
  return simulateWithLog(simulation).result;
}

export interface LoggedGame {
  readonly result: GameResult;
  readonly board: Board;
  readonly events: readonly MatchEvent[];
}

export function simulateWithLog(simulation: Simulation): LoggedGame {
  const { session } = setUp(simulation);
  const result = playOut(session, simulation, (input) => feed(session, input));
  return { result, board: session.state.board, events: session.takeEvents() };
}

export function simulateWithReplay(simulation: Simulation): LoggedGame & { replay: Replay } {
  const { session, diceSeed, entropy } = setUp(simulation);
  const match = new Match(session);
  const journal = [match.takeEntry()];
  const result = playOut(session, simulation, (input) => {
    match.apply(input);
    journal.push(match.takeEntry());
  });
  const secrets = { seed: diceSeed, entropy, fleets: simulation.fleets };
  const header = { rules: [RULES_VERSION], players: simulation.bots, commitment: hashOf(diceSeed), secrets };
  const replay = buildReplay(header, journal);
  return { result, board: session.state.board, events: replay.events, replay };
}
