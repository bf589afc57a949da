import { type SchemaType, type ToJSON, schema, t } from "@colyseus/schema";
import type { BoosterId } from "../catalog/sets.ts";
import { BoardState } from "./board.ts";
import type { CardMode } from "./prompts.ts";

export const BOT_LEVELS = ["cadet", "ensign", "admiral"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export type TableStatus = "lobby" | "playing" | "finished" | "expired";

// Times are milliseconds of service time, which stands still while the server is down. 0 means none.

const SeatState = schema(
  {
    /** "" while the seat is free. */
    name: t.string(),
    bot: t.string<BotLevel | "">(),
    ready: t.boolean(),
    connected: t.boolean(),
    /** It timed out twice in a row, so a bot answers for it. */
    away: t.boolean(),
    wantsPause: t.boolean(),
    /** What the table is waiting for this seat to decide, or "". */
    deciding: t.string(),
    deadline: t.float64(),
    /** It has used its share of the match, so its limits are short. */
    hurried: t.boolean(),
    // Only the seat's own connections receive the rest. The first four are JSON.
    prompt: t.string().view(),
    sealedAnswer: t.string().view(),
    fleet: t.string().view(),
    cardSecrets: t.string().view(),
    invite: t.string().view(),
    /** The id of the booster dealt to this seat, in a format that deals one. */
    booster: t.string<BoosterId | "">().view(),
  },
  "Seat",
);

export const TableState = schema(
  {
    status: t.string<TableStatus>(),
    /** JSON. */
    settings: t.string(),
    /** The hash of the server's seed. */
    commitment: t.string(),
    seats: t.array(SeatState),
    board: t.ref(BoardState).optional(),
    now: t.float64(),
    endsAt: t.float64(),
    pausedAt: t.float64(),
    /** The id of the table opened for a rematch, or "". */
    rematch: t.string(),
    /** The id of the event that it belongs to, or "". */
    event: t.string(),
    /** When the lobby closes. */
    expiresAt: t.float64(),
    storageDown: t.boolean(),
    eventCount: t.uint32(),
    /** The latest events as JSON. They ride in the state so that an update is one frame. */
    news: t.string(),
  },
  "Table",
);

/** What a seat knows about its own cards that the board does not show, by uid. */
export interface CardSecrets {
  readonly faceDown: Readonly<Record<number, string>>;
  /** Those that are not "ask". */
  readonly modes: Readonly<Record<number, CardMode>>;
}

export type TableState = SchemaType<typeof TableState>;
export type TableSnapshot = ToJSON<TableState>;
