import stringify from "safe-stable-stringify";
import { hash } from "node:crypto";
import type { MatchEvent } from "../../shared/protocol/events.ts";
import { type Audit, type Frame, REPLAY_FORMAT, type Replay } from "../../shared/protocol/replay.ts";
import type { Entry } from "./match.ts";

export interface ReplayHeader extends Pick<Replay, "rules" | "players" | "commitment"> {
  /** Left out while the match's event is still running. */
  readonly secrets: Omit<Audit, "inputs"> | undefined;
}

/** Keys are sorted first, so that reformatting a file does not change its digest. */
export function digestOf(replay: Omit<Replay, "digest">): string {
  return hash("sha256", stringify({ ...replay, rules: undefined, digest: undefined }) ?? "");
}

export function buildReplay({ secrets, ...header }: ReplayHeader, journal: readonly Entry[]): Replay {
  const events: MatchEvent[] = [];
  const frames: Frame[] = [];
  for (const entry of journal) {
    events.push(...entry.events);
    if (entry.events.length + entry.patch.length > 0) frames.push({ events: events.length, patch: entry.patch });
  }
  const audit = secrets && { audit: { ...secrets, inputs: journal.flatMap(({ inputs }) => inputs) } };
  const replay = { format: REPLAY_FORMAT, ...header, events, frames, ...audit };
  return { ...replay, digest: digestOf(replay) };
}
