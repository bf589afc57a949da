import { isDeepStrictEqual } from "node:util";
import type { Board } from "../../shared/protocol/board.ts";
import { type MatchEvent, isRulesEvent } from "../../shared/protocol/events.ts";
import { Session } from "../engine/session.ts";
import type { Save } from "../engine/types.ts";
import type { AttackWing } from "../rules/game.ts";
import { Match, type MatchOptions, type MatchSession, asStored } from "./match.ts";

/** What the table has seen. */
export interface History {
  readonly board: Board | undefined;
  readonly events: readonly MatchEvent[];
}

/** More than any one step asks, so that no answer to the abandoned attempt fits a prompt of the new one. */
const PROMPT_ID_JUMP = 10_000;

/** The restored session, if today's rules lead from the save to just what was shown. */
function continued(save: Save<AttackWing>, options: MatchOptions, history: History): MatchSession | undefined {
  try {
    const session = new Session(save, options);
    const logged = history.events.filter(isRulesEvent);
    const shown = [history.board, logged.slice(logged.length - save.events)];
    const restored = [session.state.board, session.takeEvents()];
    return isDeepStrictEqual(asStored(restored), asStored(shown)) ? session : undefined;
  } catch {
    return undefined;
  }
}

/** Picks a match up from its save. If the rules have changed under it, its step starts again with the same dice. */
export function resume(
  save: Save<AttackWing>,
  options: MatchOptions,
  history: History,
): { match: Match; restarted: boolean } {
  const session = continued(save, options, history);
  if (session) return { match: new Match(session, history.board), restarted: false };

  const checkpoint = { ...save.checkpoint, prompts: save.checkpoint.prompts + PROMPT_ID_JUMP };
  const fresh = new Session({ checkpoint, tape: [], events: 0 }, options);
  // A concession or the end of the hour still stands.
  for (const entry of save.tape) if (typeof entry === "object" && "signal" in entry) fresh.signal(entry.signal);
  const match = new Match(fresh, history.board);
  match.note({ type: "stepRestarted", draw: checkpoint.draws });
  return { match, restarted: true };
}
