import { isDeepStrictEqual } from "node:util";
import { drawProblem } from "../../shared/fairness/check-draws.ts";
import { drawStream } from "../../shared/fairness/stream.ts";
import { isRulesEvent } from "../../shared/protocol/events.ts";
import type { Audit, Replay } from "../../shared/protocol/replay.ts";
import { RULES, RULES_VERSION } from "../content/rules.ts";
import { type Entry, Match, startSession } from "./match.ts";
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

function scoreProblem({ events }: Replay): string | undefined {
  const ending = events.findLast((event) => event.type === "matchEnded");
  if (!ending) return "the match has no ending";
  for (const [seat, score] of ending.scores.entries()) {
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

function rerunProblem(replay: Replay, { fleets, seed, entropy, inputs }: Audit): string | undefined {
  const match = new Match(
    startSession(fleets, { ruleset: RULES, chance: drawStream(seed, entropy), singleCheckpoint: true }),
  );
  const events = [...replay.events.entries()].filter(([, event]) => isRulesEvent(event)).values();
  const frames = [...replay.frames.entries()].filter(([, { patch }]) => patch.length > 0).values();

  const entryProblem = (): string | undefined => {
    const entry = JSON.parse(JSON.stringify(match.takeEntry())) as Entry;
    for (const due of entry.events) {
      const [index, event] = events.next().value ?? [replay.events.length];
      if (!isDeepStrictEqual(event, due)) return `event ${index} (${due.type}): ${firstDifference(event, due)}`;
    }
    if (entry.patch.length === 0) return undefined;
    const [index, frame] = frames.next().value ?? [replay.frames.length];
    return isDeepStrictEqual(frame?.patch, entry.patch)
      ? undefined
      : `frame ${index} shows a board that the rules do not give`;
  };

  let problem = entryProblem();
  for (const [index, input] of inputs.entries()) {
    if (problem) return problem;
    try {
      match.apply(input);
    } catch (error) {
      return `input ${index} is not legal: ${(error as Error).message}`;
    }
    problem = entryProblem();
  }
  const extra = events.next().value;
  return problem ?? (extra && `event ${extra[0]} (${extra[1].type}) follows from no input`);
}

export function verify(replay: Replay): Verdict {
  const { audit, events, commitment } = replay;
  const isToday =
    isDeepStrictEqual(replay.rules, [RULES_VERSION]) && !events.some(({ type }) => type === "stepRestarted");
  const problem =
    problemIn("a roll", () => audit && drawProblem(events, commitment, audit)) ??
    problemIn("the setup", () => (audit && isToday ? rerunProblem(replay, audit) : undefined)) ??
    problemIn("the result", () => scoreProblem(replay)) ??
    (digestOf(replay) === replay.digest
      ? undefined
      : "the digest does not match, so the file was changed after the match");
  if (problem) return { outcome: "unsound", message: `Not sound: ${problem}` };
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
