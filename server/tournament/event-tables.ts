import type { Fleet } from "../../shared/fleet/fleet.ts";
import { settingsSchema } from "../../shared/protocol/requests.ts";
import { required } from "../../shared/required.ts";
import type { Tables } from "../match/hosting/tables.ts";
import { MINUTE } from "../match/table/clock.ts";
import { type TableRecord, newRecord, newSeat } from "../match/table/record.ts";
import type { TableReport } from "../match/table/report.ts";
import { type EventRecord, type Pairing, entrantAt } from "./record.ts";
import { noShowResult, recordResult, resultOfMatch } from "./results.ts";

/** By seat. */
export function fleetsAt(event: EventRecord, { entrants, rerollToken }: Pairing): Fleet[] {
  return entrants.map((number) => ({
    ...required(entrantAt(event, number).fleet ?? undefined, "fleet"),
    ...(rerollToken === number && { rerollToken: true }),
  }));
}

function lobbyFor(event: EventRecord, pairing: Pairing, now: number): TableRecord {
  const { format, minutes, absenceMinutes, delaySeconds, previews, noShowMinutes } = event.settings;
  const settings = settingsSchema.parse({ format, minutes, absenceMinutes, delaySeconds, previews });
  const fleets = fleetsAt(event, pairing);
  return {
    ...newRecord(settings, now, true, pairing.id),
    expiresAt: now + noShowMinutes * MINUTE,
    oversight: { ...pairing.oversight, revision: 0, isHeld: false, extraMinutes: 0, isClosed: false },
    boosters: [],
    seats: pairing.entrants.map((number, seat) => {
      const { name, players } = entrantAt(event, number);
      return { ...newSeat(name, null), players: [...players], fleet: fleets[seat] ?? null };
    }),
  };
}

/** Opens the table, or tells it what the organizer has changed. Either is safe to repeat after a crash. */
export async function bringInLine(
  tables: Tables,
  event: EventRecord,
  pairing: Pairing,
  report: TableReport | undefined,
): Promise<void> {
  if (!report) await tables.ensure(lobbyFor(event, pairing, tables.time.now()));
  if ((report?.revision ?? 0) === pairing.oversight.revision) return;
  const players = pairing.entrants.map((number) => entrantAt(event, number).players);
  await tables.use(pairing.id, (table) => table.oversee(pairing.oversight, players));
}

/** A finished match counts only once its broadcast has ended too. */
export function isOver({ settings }: EventRecord, report: TableReport | undefined, now: number): report is TableReport {
  if (report?.status !== "finished") return report?.status === "expired";
  return settings.delaySeconds === 0 || (report.pausedAt ?? 0) + settings.delaySeconds * 1000 <= now;
}

export function settle(event: EventRecord, pairing: Pairing, { tally, ready }: TableReport): void {
  recordResult(event, pairing, tally ? resultOfMatch(event, pairing, tally) : noShowResult(event, pairing, ready));
  pairing.hasReplay = tally !== undefined;
  pairing.isSettled = true;
}
