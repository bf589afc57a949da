import { randomBytes, randomInt } from "node:crypto";
import { BOOSTER_IDS, type BoosterId } from "../../../shared/catalog/sets.ts";
import { resolveFormat } from "../../../shared/fleet/formats.ts";
import { required } from "../../../shared/required.ts";
import { newSecret } from "../../../shared/fairness/secret.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import type { Settings } from "../../../shared/protocol/requests.ts";
import type { BotLevel, TableStatus } from "../../../shared/protocol/table.ts";
import type { Save } from "../../engine/types.ts";
import type { AttackWing } from "../../rules/game.ts";

/** Raise this with any change to the shape of a record or a journal entry, and keep a fixture of each version. */
export const SAVE_FORMAT = 1;
export const LOBBY_LIFETIME = 6 * 60 * 60 * 1000;

// Times are milliseconds of service time.

export interface SeatRecord {
  readonly name: string;
  readonly bot: BotLevel | null;
  /** The hash of each token that holds this seat: one for each device. */
  players: string[];
  /** The hash of the key in the seat's private link. */
  deviceKey: string | null;
  fleet: Fleet | null;
  ready: boolean;
  entropy: string;
  /** A ring of the latest commands' ids, so that a command changes one place in it. */
  readonly recentCommands: string[];
  commands: number;
  /** Set while the table waits for this seat. */
  waiting: { readonly prompt: number; readonly mark: string; deadline: number | null } | null;
  timeUsed: number;
  timeOutsInARow: number;
  awaySince: number | null;
  wantsPause: boolean;
}

export interface ClockRecord {
  /** Set by the first Planning Phase. */
  endsAt: number | null;
  pausedAt: number | null;
  chargedUpTo: number;
}

/** An event's say over one of its tables. */
export interface Oversight {
  readonly event: string;
  /** It rises with each change, so that the event can tell whether the table has caught up. */
  readonly revision: number;
  readonly isHeld: boolean;
  readonly extraMinutes: number;
  /** The event has a result for it, so it should wind up. */
  readonly isClosed: boolean;
}

/** Everything about a table but its journal. It holds secrets. */
export interface TableRecord {
  readonly format: number;
  readonly id: string;
  readonly invite: string;
  readonly settings: Settings;
  readonly openedAt: string;
  expiresAt: number;
  readonly seed: string;
  /** The table belongs to an event that is still running, so its replay keeps its secrets. */
  embargoed: boolean;
  oversight: Oversight | null;
  status: TableStatus;
  /** Players whom the host has removed. */
  readonly barred: string[];
  rematch: string | null;
  readonly seats: (SeatRecord | null)[];
  /** By seat, so that leaving and coming back deals no new one. Empty unless the format deals boosters. */
  readonly boosters: readonly BoosterId[];
  readonly clock: ClockRecord;
  /** The versions of the rules that it has been played under. */
  readonly rules: number[];
  save: Save<AttackWing> | null;
  /** How many entries its journal has. */
  entries: number;
}

function dealBooster(): BoosterId {
  return required(BOOSTER_IDS[randomInt(BOOSTER_IDS.length)], "booster");
}

export function newTableId(): string {
  return randomBytes(8).toString("hex");
}

export function newRecord(settings: Settings, now: number, embargoed: boolean, id = newTableId()): TableRecord {
  return {
    format: SAVE_FORMAT,
    id,
    invite: randomBytes(12).toString("hex"),
    settings,
    openedAt: new Date().toISOString(),
    expiresAt: now + LOBBY_LIFETIME,
    seed: newSecret(),
    embargoed,
    oversight: null,
    status: "lobby",
    barred: [],
    rematch: null,
    seats: Array<null>(settings.seats).fill(null),
    boosters:
      resolveFormat(settings.format).boosterLimit > 0 ? Array.from({ length: settings.seats }, dealBooster) : [],
    clock: { endsAt: null, pausedAt: null, chargedUpTo: now },
    rules: [],
    save: null,
    entries: 0,
  };
}

export function newSeat(name: string, bot: BotLevel | null): SeatRecord {
  return {
    name,
    bot,
    players: [],
    deviceKey: null,
    fleet: null,
    ready: false,
    entropy: "",
    recentCommands: [],
    commands: 0,
    waiting: null,
    timeUsed: 0,
    timeOutsInARow: 0,
    awaySince: null,
    wantsPause: false,
  };
}

/** The same seats and settings, with a new seed. Fleets carry over unless boosters are dealt. */
export function rematchRecord(played: TableRecord, now: number): TableRecord {
  const record = newRecord(played.settings, now, false, required(played.rematch ?? undefined, "rematch"));
  for (const [index, { name, bot, players, fleet }] of takenSeats(played)) {
    const keepsFleet = bot !== null || record.boosters.length === 0;
    record.seats[index] = {
      ...newSeat(name, bot),
      players: [...players],
      fleet: keepsFleet ? fleet : null,
      ready: bot !== null,
    };
  }
  return record;
}

/** The seats that are taken, each with its number. */
export function takenSeats(record: TableRecord): [number, SeatRecord][] {
  return record.seats.map((seat, index) => [index, seat]).filter((each): each is [number, SeatRecord] => !!each[1]);
}

/** As they go into the match. Initiative follows the table's price list, whatever a fleet says. */
export function fleetsOf({ seats, settings }: TableRecord): Fleet[] {
  const { prices } = resolveFormat(settings.format);
  return seats.map((seat) => ({ ...required(seat?.fleet ?? undefined, "fleet"), prices }));
}

export function seatHeldBy(record: TableRecord, player: string): number | undefined {
  const index = record.seats.findIndex((seat) => seat?.players.includes(player));
  return index < 0 ? undefined : index;
}
