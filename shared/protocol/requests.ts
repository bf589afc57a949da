import { z } from "zod";
import { fleetSchema } from "../fleet/fleet.ts";
import { formatChoiceSchema, resolveFormat } from "../fleet/formats.ts";
import { answerSchema } from "./answers.ts";
import { LONGEST_CHAT_LINE } from "./chat.ts";
import type { MatchEvent } from "./events.ts";
import { LARGEST_FLEET_POINTS } from "./limits.ts";
import { CARD_MODES } from "./prompts.ts";
import { BOT_LEVELS, type TableStatus } from "./table.ts";

export const secretSchema = z.string().regex(/^[0-9a-f]{64}$/, "must be 64 hex digits");
export const tableIdSchema = z.string().regex(/^[\w-]{1,40}$/, "is not a table's id");

export function oneLine(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(longest, `must be at most ${longest} characters`)
    .regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u, "must not hold control characters");
}

export const nameSchema = oneLine(40);

/** 0 turns the limit off. */
const limitSeconds = z.number().min(0).max(3600);

export const tableFormatSchema = formatChoiceSchema.pipe(
  formatChoiceSchema.refine((choice) => {
    const { limit, boosterLimit } = resolveFormat(choice);
    return limit + boosterLimit <= LARGEST_FLEET_POINTS;
  }, `must allow a fleet at most ${LARGEST_FLEET_POINTS} SP`),
);

export const settingsSchema = z.strictObject({
  seats: z.int().min(2).max(4).default(2),
  format: tableFormatSchema.default({}),
  minutes: z.number().positive().max(600).default(60),
  planSeconds: limitSeconds.default(180),
  decisionSeconds: limitSeconds.default(45),
  /** A player who has been away this long concedes. 0 means never. */
  absenceMinutes: z.number().min(0).max(600).default(0),
  /** Anyone can find it on the home page, to watch or to take a free seat. */
  listed: z.boolean().default(false),
  /** The page may show where a maneuver would end. */
  previews: z.boolean().default(true),
  /** Spectators see everything this much later. */
  delaySeconds: z.number().min(0).max(3600).default(0),
});

export const openTableSchema = z.strictObject({ name: nameSchema, settings: settingsSchema.prefault({}) });
export const takeSeatSchema = z.strictObject({ name: nameSchema, invite: z.string().max(100) });
export const linkDeviceSchema = z.strictObject({ key: secretSchema });

const seat = z.int().min(0).max(3);

const orderSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("chooseFleet"), fleet: fleetSchema }),
  z.strictObject({ type: z.literal("ready"), entropy: secretSchema }),
  z.strictObject({ type: z.literal("seatBot"), seat, level: z.enum(BOT_LEVELS), fleet: fleetSchema }),
  z.strictObject({ type: z.literal("freeSeat"), seat }),
  z.strictObject({ type: z.literal("answer"), prompt: z.int(), answer: answerSchema }),
  z.strictObject({ type: z.literal("setDeviceKey"), key: secretSchema }),
  z.strictObject({ type: z.literal("setCardMode"), card: z.int(), mode: z.enum(CARD_MODES) }),
  z.strictObject({ type: z.literal("unready") }),
  z.strictObject({ type: z.enum(["concede", "stop", "pause", "resume", "back"]) }),
]);

/** A command that is sent again with the same id applies once. */
export const commandSchema = z.strictObject({ id: z.string().min(1).max(64), order: orderSchema });
export const syncSchema = z.strictObject({ from: z.int().min(0) });
/** A player speaks under the seat's name, whatever `name` says. */
export const saySchema = z.strictObject({ text: oneLine(LONGEST_CHAT_LINE), name: nameSchema.default("Spectator") });
export const connectSchema = z.strictObject({ spectate: z.boolean().default(false) }).prefault({});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Command = z.infer<typeof commandSchema>;

export interface SyncReply {
  readonly now: number;
  readonly events: readonly MatchEvent[];
}

/** Why a request over the socket was turned down. */
export interface Rejection {
  readonly message: string;
  /** The same command may succeed later. */
  readonly retry: boolean;
}

export interface TableSummary {
  readonly id: string;
  readonly status: TableStatus;
  readonly players: readonly string[];
  readonly seats: number;
  /** 0 before the first round, and throughout at a table with a broadcast delay. */
  readonly round: number;
  /** Given for a listed table with a free seat. */
  readonly invite?: string;
  readonly openedAt: string;
}

/** One line that names each field at fault. */
export function describeIssues({ issues }: z.ZodError): string {
  return issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}
