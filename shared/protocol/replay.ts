import jsonPatch, { type Operation } from "fast-json-patch";
import type { Fleet } from "../fleet/fleet.ts";
import type { Board } from "./board.ts";
import type { MatchEvent } from "./events.ts";
import type { Input } from "./prompts.ts";

export const REPLAY_FORMAT = 1;

/** One update as it was shown. */
export interface Frame {
  /** How many of the replay's events had happened by then. */
  readonly events: number;
  /** An RFC 6902 patch from the board before. The first applies to an empty object. */
  readonly patch: Operation[];
}

/** What it takes to run the match again. Secret until the match, or its event, is over. */
export interface Audit {
  readonly seed: string;
  readonly entropy: readonly string[];
  readonly fleets: readonly Fleet[];
  readonly inputs: readonly Input[];
}

export interface Replay {
  readonly format: number;
  /** The versions of the rules that it was played under. */
  readonly rules: readonly number[];
  readonly players: readonly string[];
  readonly commitment: string;
  readonly events: readonly MatchEvent[];
  readonly frames: readonly Frame[];
  readonly audit?: Audit;
  /** A checksum of everything but `rules`, which catches a change that would alter nothing else. */
  readonly digest: string;
}

/** The board after these frames, built without the rules. */
export function boardAfter(frames: readonly Pick<Frame, "patch">[]): Board {
  // Later operations change what earlier ones added, so that is copied.
  const own = (step: Operation): Operation =>
    "value" in step && typeof step.value === "object" ? { ...step, value: jsonPatch.deepClone(step.value) } : step;
  return jsonPatch.applyPatch({}, frames.flatMap(({ patch }) => patch).map(own)).newDocument as Board;
}
