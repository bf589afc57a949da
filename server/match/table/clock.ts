import type { Board } from "../../../shared/protocol/board.ts";
import type { Prompt } from "../../../shared/protocol/prompts.ts";
import { USUAL_ROUNDS } from "../../bots/bot.ts";
import { type SeatRecord, type TableRecord, takenSeats } from "./record.ts";

const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const PACE_FOR_WATCHING = 1000;
const HURRIED_SECONDS = { plan: 30, other: 10 };

/** The people who still have a say: neither bots nor players who have conceded. */
export function people(record: TableRecord, board: Board): SeatRecord[] {
  return record.seats.filter((seat, index): seat is SeatRecord => !!seat && !seat.bot && !board.sides[index]?.conceded);
}

function matchLength({ settings, oversight }: TableRecord): number {
  return (settings.minutes + (oversight?.extraMinutes ?? 0)) * MINUTE;
}

/** The round in which time will run out, at the pace so far. */
export function expectedLastRound(record: TableRecord, round: number): number {
  const { endsAt, chargedUpTo } = record.clock;
  if (endsAt === null || round < 2) return USUAL_ROUNDS;
  const shareUsed = 1 - (endsAt - chargedUpTo) / matchLength(record);
  return shareUsed > 0 ? Math.max(round, Math.ceil((round - 1) / shareUsed)) : Infinity;
}

export function isHurried(record: TableRecord, seat: SeatRecord): boolean {
  return seat.timeUsed >= matchLength(record) / record.settings.seats;
}

/** Nobody waits for a lone player, unless the table is one that an absence can forfeit. */
export function hasLimits(record: TableRecord, board: Board): boolean {
  if (people(record, board).length > 1 || record.settings.absenceMinutes > 0) return true;
  // Those who conceded do wait for the result, so the last player cannot hold it up outside the match clock.
  return (board.timeUp || board.round === 0) && board.sides.some(({ conceded }) => conceded);
}

export function deadlineFor(record: TableRecord, seat: SeatRecord, prompt: Prompt, now: number): number | null {
  const isPlan = prompt.kind === "plan";
  const seconds = isPlan ? record.settings.planSeconds : record.settings.decisionSeconds;
  if (seconds === 0) return null;
  const hurried = isHurried(record, seat) ? HURRIED_SECONDS[isPlan ? "plan" : "other"] : Infinity;
  return now + Math.min(seconds, hurried) * SECOND;
}

export function startMatchClock(record: TableRecord, now: number): void {
  record.clock.endsAt = record.oversight?.isClosed ? now : now + matchLength(record);
}

/** Splits the time since the last charge among the seats that were deciding, so the shares add up to the match. */
export function chargeTime(record: TableRecord, now: number): void {
  const { clock } = record;
  const deciding = record.seats.filter((seat): seat is SeatRecord => !!seat?.waiting);
  if (clock.endsAt !== null && clock.pausedAt === null) {
    for (const seat of deciding) seat.timeUsed += (now - clock.chargedUpTo) / deciding.length;
  }
  clock.chargedUpTo = now;
}

export function resumeClock(record: TableRecord, now: number): void {
  postpone(record, now - (record.clock.pausedAt ?? now));
  record.clock.pausedAt = null;
}

/** Gives back time for which no server was hosting the table. A paused one has lost none. */
export function refundTime(record: TableRecord, lost: number): void {
  if (record.clock.pausedAt !== null) return;
  postpone(record, lost);
  record.clock.chargedUpTo += lost;
}

function postpone(record: TableRecord, delay: number): void {
  const later = (time: number | null): number | null => (time === null ? null : time + delay);
  record.clock.endsAt = later(record.clock.endsAt);
  record.expiresAt += delay;
  for (const [, seat] of takenSeats(record)) {
    if (seat.waiting) seat.waiting.deadline = later(seat.waiting.deadline);
    seat.awaySince = later(seat.awaySince);
  }
}

export type Duty =
  | { readonly at: number; readonly task: "expire" | "timeUp" }
  | { readonly at: number; readonly task: "answer" | "timeOut" | "forfeit"; readonly seat: number };

/** The next thing that the table must do by itself. */
export function nextDuty(record: TableRecord, board: Board | undefined): Duty | undefined {
  const { status, clock, settings } = record;
  if (status === "lobby" && clock.pausedAt === null) return { at: record.expiresAt, task: "expire" };
  if (status !== "playing" || !board || clock.pausedAt !== null) return undefined;

  const duties: Duty[] = [];
  const pause = record.seats.every((seat) => seat?.bot) ? PACE_FOR_WATCHING : 0;
  if (clock.endsAt !== null && !board.timeUp) duties.push({ at: clock.endsAt, task: "timeUp" });
  const playing = takenSeats(record).filter(([seat]) => !board.sides[seat]?.conceded);
  for (const [seat, { bot, awaySince, waiting }] of playing) {
    if (awaySince !== null && settings.absenceMinutes > 0 && playing.length > 1) {
      duties.push({ at: awaySince + settings.absenceMinutes * MINUTE, task: "forfeit", seat });
    }
    if (!waiting) continue;
    if (bot || awaySince !== null) duties.push({ at: clock.chargedUpTo + pause, task: "answer", seat });
    else if (waiting.deadline !== null) duties.push({ at: waiting.deadline, task: "timeOut", seat });
  }
  return duties.sort((a, b) => a.at - b.at)[0];
}
