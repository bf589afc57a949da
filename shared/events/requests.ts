import { z } from "zod";
import { fleetSchema } from "../fleet/fleet.ts";
import { nameSchema, oneLine, secretSchema, tableFormatSchema, tableIdSchema } from "../protocol/requests.ts";

export const MOST_ENTRANTS = 512;

export const eventSettingsSchema = z.strictObject({
  name: oneLine(80),
  format: tableFormatSchema.default({}),
  rounds: z.int().min(1).max(12).default(3),
  minutes: z.number().positive().max(600).default(60).describe("The length of each match."),
  noShowMinutes: z.number().positive().max(600).default(10).describe("How long a table waits for its players."),
  absenceMinutes: z.number().positive().max(600).default(10).describe("A player who is away this long concedes."),
  delaySeconds: z.number().min(0).max(3600).default(0).describe("Spectators and the public page run this far behind."),
  previews: z.boolean().default(true),
  damageFirst: z.boolean().default(false).describe("Damage to the Cube is the first tie-break."),
  organizerPlays: z.boolean().default(true).describe("If so, the organizer sees nothing of anyone's fleet."),
  earlierEvent: tableIdSchema.optional().describe("The id of an event whose Admiral gets the Reroll token."),
});

export const registerSchema = z.strictObject({ name: nameSchema, joinKey: z.string().max(100) });
export const claimSchema = z.strictObject({ key: secretSchema });

export const entrantActSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("submitFleet"), fleet: fleetSchema }),
  z.strictObject({ type: z.enum(["checkIn", "drop", "return"]) }),
]);

const entrant = z.int().min(0).describe("An entrant's number.");
const table = z.int().min(1).describe("A table's number in its round.");
const everyTable = table.optional().describe("A table of the current round; all of them if left out.");
const pair = <Item extends z.ZodType>(item: Item): z.ZodTuple<[Item, Item], null> => z.tuple([item, item]);

export const organizerActSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["lockFleets", "finish"]) }),
  z.strictObject({
    type: z.literal("pairRound"),
    round: z.int().min(1).describe("The next round's number, so that a repeat pairs nothing."),
  }),
  z.strictObject({ type: z.enum(["checkIn", "drop", "return"]), entrant }),
  z.strictObject({ type: z.literal("acceptFleet"), entrant, reason: oneLine(200) }),
  z.strictObject({ type: z.literal("awardRerollToken"), entrant: entrant.nullable() }),
  z.strictObject({
    type: z.literal("reissueSeat"),
    entrant,
    key: secretSchema.describe("A new secret, for the player to claim."),
  }),
  z.strictObject({ type: z.enum(["pause", "resume"]), table: everyTable }),
  z.strictObject({ type: z.literal("extend"), table: everyTable, minutes: z.int().min(1).max(120) }),
  z.strictObject({
    type: z.literal("correctResult"),
    round: z.int().min(1),
    table,
    scores: pair(z.int().min(0).max(100_000)),
    winner: z.int().min(0).max(1).describe("A seat."),
    fleetPoints: pair(z.int().min(0).max(1000)),
    noShows: pair(z.boolean()).default([false, false]),
    reason: oneLine(200),
  }),
]);

export type EventSettings = z.infer<typeof eventSettingsSchema>;
export type EventSettingsInput = z.input<typeof eventSettingsSchema>;
export type EntrantAct = z.infer<typeof entrantActSchema>;
export type OrganizerAct = z.infer<typeof organizerActSchema>;
export type OrganizerActInput = z.input<typeof organizerActSchema>;
