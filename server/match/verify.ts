import { isDeepStrictEqual } from "node:util";
import jsonPatch from "fast-json-patch";
import { drawProblem } from "../../shared/fairness/check-draws.ts";
import { drawStream } from "../../shared/fairness/stream.ts";
import { isRulesEvent } from "../../shared/protocol/events.ts";
import { type Audit, type Replay, boardAfter } from "../../shared/protocol/replay.ts";
import { RULES, RULES_VERSION } from "../content/rules.ts";
import { Match, asStored, startSession } from "./match.ts";
import { digestOf } from "./replay.ts";

export interface Verdict {
  readonly outcome: "sound" | "unsound" | "partial";
  readonly message: string;
}

/** A changed file can hold anything, so a check that trips over one has found a fault in it. */
function problemIn(part: string, check: () => string | undefined): string | undefined {
  try {
    return check();
  } catch (error) {
    return `${part} cannot be read: ${(error as Error).message}`;
  }
}

function wasRestarted({ events }: Replay): boolean {
  return events.some(({ type }) => type === "stepRestarted");
}

function scoreProblem(replay: Replay): string | undefined {
  const { events, frames } = replay;
  const ending = events.findLast((event) => event.type === "matchEnded");
  if (!ending) return "the match has no ending";
  for (const [seat, side] of boardAfter(frames).sides.entries()) {
    const score = ending.scores[seat];
    if (side.score !== score) return `seat ${seat} ends on ${score}, but the board shows ${side.score}`;
    // The log keeps the damage of an abandoned attempt at a step, which no longer counts.
    if (wasRestarted(replay)) continue;
    let total = 0;
    for (const event of events) if (event.type === "cubeDamaged" && event.seat === seat) total += event.points;
    if (total !== score) return `seat ${seat} ends on ${score}, but its damage adds up to ${total}`;
  }
  return undefined;
}

function firstDifference(recorded: object | undefined, due: object | undefined): string {
  if (!recorded || !due) return recorded ? "the rules give nothing more" : "the replay ends early";
  const [was, is] = [recorded, due] as Record<string, unknown>[];
  const field = Object.keys({ ...is, ...was }).find((key) => !isDeepStrictEqual(was?.[key], is?.[key])) ?? "";
  return `${field} is ${JSON.stringify(was?.[field])}, but the rules give ${JSON.stringify(is?.[field])}`;
}

/** The board after each frame that changes it. It is one object, changed in place. */
function* boardsOf({ frames }: Replay): Generator<[index: number, board: object], undefined> {
  const board = {};
  for (const [index, { patch }] of frames.entries()) {
    try {
      jsonPatch.applyPatch(board, structuredClone(patch), true);
    } catch {
      throw new Error(`the patch of frame ${index} does not apply`);
    }
    if (patch.length > 0) yield [index, board];
  }
}

function rerunProblem(replay: Replay, { fleets, seed, entropy, inputs }: Audit): string | undefined {
  const match = new Match(
    startSession(fleets, { ruleset: RULES, chance: drawStream(seed, entropy), singleCheckpoint: true }),
  );
  const events = [...replay.events.entries()].filter(([, event]) => isRulesEvent(event)).values();
  const boards = boardsOf(replay);

  const entryProblem = (): string | undefined => {
    const entry = match.takeEntry();
    for (const due of asStored(entry.events)) {
      const [index, event] = events.next().value ?? [replay.events.length];
      if (!isDeepStrictEqual(event, due)) return `event ${index} (${due.type}): ${firstDifference(event, due)}`;
    }
    if (entry.patch.length === 0) return undefined;
    const [index, board] = boards.next().value ?? [replay.frames.length, {}];
    const [difference] = jsonPatch.compare(board, match.shown ?? {});
    return difference && `frame ${index} shows a board whose ${difference.path} is not what the rules give`;
  };

  const setupProblem = entryProblem();
  if (setupProblem) return setupProblem;
  for (const [index, input] of inputs.entries()) {
    try {
      match.apply(input);
    } catch (error) {
      return `input ${index} is not legal: ${(error as Error).message}`;
    }
    const problem = entryProblem();
    if (problem) return `after input ${index}, ${problem}`;
  }
  const [event, board] = [events.next().value, boards.next().value];
  if (event) return `event ${event[0]} (${event[1].type}) follows from no input`;
  return board && `frame ${board[0]} follows from no input`;
}

function digestProblem(replay: Replay): string | undefined {
  return digestOf(replay) === replay.digest
    ? undefined
    : "the digest does not match, so the file was changed after the match";
}

export function verify(replay: Replay): Verdict {
  const { audit, events, commitment } = replay;
  const isToday = isDeepStrictEqual(replay.rules, [RULES_VERSION]) && !wasRestarted(replay);
  const problem =
    problemIn("a roll", () => audit && drawProblem(events, commitment, audit)) ??
    problemIn("the match", () => (audit && isToday ? rerunProblem(replay, audit) : undefined)) ??
    problemIn("the result", () => scoreProblem(replay)) ??
    problemIn("the file", () => digestProblem(replay));
  // The problem quotes the file, which must not be able to add lines or steer a terminal.
  if (problem)
    return { outcome: "unsound", message: `Not sound: ${problem.replaceAll(/\p{Cc}+/gu, " ").slice(0, 500)}` };
  if (!audit) {
    return {
      outcome: "partial",
      message: "Checked only the score: the seed and inputs are withheld until the event ends.",
    };
  }
  if (!isToday) {
    const message = `Checked only the dice, which are sound: the match was not played wholly under today's rules (version ${RULES_VERSION}).`;
    return { outcome: "partial", message };
  }
  const dice = events.reduce((sum, event) => sum + (event.type === "diceRolled" ? event.faces.length : 0), 0);
  return {
    outcome: "sound",
    message: `Sound: ${dice} dice match the seed, and ${audit.inputs.length} inputs give this result.`,
  };
}
