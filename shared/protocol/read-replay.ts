import { z } from "zod";
import { REPLAY_FORMAT, type Replay } from "./replay.ts";
import { describeIssues } from "./requests.ts";

export const LARGEST_REPLAY_BYTES = 64 * 2 ** 20;

const stamp = z.looseObject({ format: z.int(), events: z.array(z.unknown()) });

/** The outline only. Whether the contents are true is for a verifier to say. */
const outline = z.looseObject({
  format: z.literal(REPLAY_FORMAT),
  rules: z.array(z.int()),
  players: z.array(z.string()),
  commitment: z.string(),
  events: z.array(z.looseObject({ type: z.string() })),
  frames: z.array(
    z.looseObject({ events: z.int(), patch: z.array(z.looseObject({ op: z.string(), path: z.string() })) }),
  ),
  audit: z
    .looseObject({
      seed: z.string(),
      entropy: z.array(z.string()),
      fleets: z.array(z.unknown()),
      inputs: z.array(z.unknown()),
    })
    .optional(),
  digest: z.string(),
});

/** A replay, or the reason that the text is not one. */
export function readReplay(text: string): { replay: Replay } | { problem: string } {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { problem: "it is not valid JSON, so it was cut short or edited, or is not a replay" };
  }
  const format = stamp.safeParse(value).data?.format;
  if (format === undefined) return { problem: "it is not a wolf359 replay" };
  if (format > REPLAY_FORMAT) return { problem: `it is in replay format ${format}, which needs a newer release` };
  const { error } = outline.safeParse(value);
  return error ? { problem: `it is not a whole replay (${describeIssues(error)})` } : { replay: value as Replay };
}
