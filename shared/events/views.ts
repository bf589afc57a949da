import { z } from "zod";
import { fleetSchema } from "../fleet/fleet.ts";
import { eventSettingsSchema } from "./requests.ts";

/** One player's part in one round. */
export const lineSchema = z.object({
  entrant: z.int(),
  outcome: z.enum(["win", "loss", "bye", "noShow"]).describe("A player whose opponent did not show has a bye."),
  battlePoints: z.int(),
  fleetPoints: z.int(),
  damage: z.int(),
});

export const standingSchema = z.object({
  rank: z.int(),
  entrant: z.int(),
  player: z.string(),
  battlePoints: z.int(),
  wins: z.int(),
  losses: z.int(),
  fleetPoints: z.int(),
  damage: z.int(),
  tieBreak: z.string().describe('Why this player ranks above the next, if level on Battle Points; otherwise "".'),
  title: z.enum(["Admiral", "Vice Admiral", ""]),
  dropped: z.boolean(),
});

const tableSchema = z.object({
  number: z.int(),
  id: z.string().describe("For /watch/ID and /replay/ID."),
  entrants: z.array(z.int()).describe("By seat."),
  status: z.enum(["waiting", "playing", "over"]),
  isPaused: z.boolean(),
  scores: z.array(z.int()).optional(),
  millisecondsLeft: z.number().optional().describe("To the no-show deadline while waiting, then on the match clock."),
  result: z.array(lineSchema).optional(),
  hasReplay: z.boolean(),
});

export const eventViewSchema = z.object({
  id: z.string(),
  settings: eventSettingsSchema,
  status: z.enum(["registration", "running", "finished"]),
  fleetsLocked: z.boolean(),
  earlierAdmiral: z.string().optional(),
  entrants: z.array(
    z.object({
      name: z.string(),
      fleet: z.enum(["none", "legal", "illegal", "accepted"]),
      checkedIn: z.boolean(),
      dropped: z.boolean(),
      rerollToken: z.boolean(),
    }),
  ),
  rounds: z.array(z.object({ tables: z.array(tableSchema), bye: z.int().nullable() })),
  standings: z.array(standingSchema),
  acts: z.array(z.object({ at: z.string(), text: z.string() })).describe("Everything that the organizer has done."),
});

export const ownViewSchema = z.object({
  entrant: z
    .object({
      number: z.int(),
      fleet: fleetSchema.optional(),
      problems: z.array(z.string()),
      isLocked: z.boolean(),
      booster: z.string().optional(),
      table: z.string().optional().describe("The id of the table where this player is due now."),
    })
    .optional(),
  organizer: z
    .object({
      joinKey: z.string(),
      problems: z.record(z.string(), z.array(z.string())).describe("By entrant. Empty if the organizer plays."),
    })
    .optional(),
});

export const createdEventSchema = z.object({ id: z.string(), joinKey: z.string(), organizerKey: z.string() });

export type Line = z.infer<typeof lineSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type EventView = z.infer<typeof eventViewSchema>;
export type EventTable = z.infer<typeof tableSchema>;
export type OwnView = z.infer<typeof ownViewSchema>;
export type CreatedEvent = z.infer<typeof createdEventSchema>;
