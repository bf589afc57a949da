import { stringify } from "csv-stringify/sync";
import type { EventTable, EventView, OwnView, Standing } from "../../shared/events/views.ts";
import { priceFleet } from "../../shared/fleet/price.ts";
import type { TableReport } from "../match/table/report.ts";
import { isLocked } from "./entrants.ts";
import { type Entrant, type EventRecord, type Pairing, entrantAt, entrantOf } from "./record.ts";
import { standingsOf } from "./standings.ts";

function tableView(
  event: EventRecord,
  pairing: Pairing,
  report: TableReport | undefined,
  now: number,
): Omit<EventTable, "number"> {
  const { id, entrants, result, hasReplay, oversight } = pairing;
  const known = { id, entrants: [...entrants], hasReplay, isPaused: false };
  if (result) return { ...known, status: "over", result, scores: result.map(({ damage }) => damage) };
  const status = report?.tally ? "playing" : "waiting";
  // Scores and clocks would run ahead of the broadcast.
  if (!report || (event.settings.delaySeconds > 0 && status === "playing"))
    return { ...known, status, isPaused: oversight.isHeld };
  const until = status === "playing" ? report.endsAt : report.expiresAt;
  return {
    ...known,
    status,
    isPaused: report.pausedAt !== null,
    scores: report.tally && [...report.tally.scores],
    millisecondsLeft: until === null ? undefined : Math.max(0, until - (report.pausedAt ?? now)),
  };
}

function fleetState({ fleet, problems, isExcused }: Entrant): EventView["entrants"][number]["fleet"] {
  if (!fleet) return "none";
  return problems.length === 0 ? "legal" : isExcused ? "accepted" : "illegal";
}

/** What anyone may see. */
export function publicView(event: EventRecord, reports: ReadonlyMap<string, TableReport>, now: number): EventView {
  const { id, settings, status, fleetsLocked, acts } = event;
  return {
    id,
    settings,
    status,
    fleetsLocked,
    earlierAdmiral: event.earlierAdmiral?.name,
    entrants: event.entrants.map((entrant, number) => ({
      name: entrant.name,
      fleet: fleetState(entrant),
      checkedIn: entrant.checkedIn,
      dropped: entrant.dropped,
      rerollToken: event.rerollToken === number,
    })),
    rounds: event.rounds.map(({ tables, bye }) => ({
      bye,
      tables: tables.map((pairing, index) => ({
        number: index + 1,
        ...tableView(event, pairing, reports.get(pairing.id), now),
      })),
    })),
    standings: standingsOf(event),
    acts,
  };
}

/** A problem could name a face-down card, so a fleet that has one shows none of its problems. */
function problemsForOrganizer({ fleet, problems }: Entrant): string[] {
  const hidesCards = !!fleet && priceFleet(fleet).ships.some(({ cards }) => cards.some(({ faceDown }) => faceDown));
  return hidesCards ? ["This fleet has face-down cards, so ask its player what is wrong with it."] : problems;
}

function entrantView(event: EventRecord, number: number): OwnView["entrant"] {
  const entrant = entrantAt(event, number);
  const { fleet, problems, booster } = entrant;
  const table = event.rounds.at(-1)?.tables.find(({ entrants, result }) => !result && entrants.includes(number))?.id;
  return {
    number,
    fleet: fleet ?? undefined,
    problems,
    isLocked: isLocked(event, entrant),
    booster: booster ?? undefined,
    table,
  };
}

/** What one person may see besides. */
export function ownView(event: EventRecord, player: string): OwnView {
  const number = entrantOf(event, player);
  const entrant = number === undefined ? undefined : entrantView(event, number);
  if (!event.organizers.includes(player)) return { entrant };
  const faulty = event.settings.organizerPlays
    ? []
    : [...event.entrants.entries()].filter(([, { problems }]) => problems.length > 0);
  const problems = Object.fromEntries(faulty.map(([index, each]) => [index, problemsForOrganizer(each)]));
  return { entrant, organizer: { joinKey: event.joinKey, problems } };
}

const COLUMNS: Partial<Record<keyof Standing, string>> = {
  rank: "Rank",
  player: "Player",
  battlePoints: "Battle Points",
  wins: "Wins",
  losses: "Losses",
  fleetPoints: "Fleet Points",
  damage: "Damage",
  tieBreak: "Tie-break",
  title: "Title",
};

/** A name that a spreadsheet would run as a formula gets a leading apostrophe. */
export function standingsCsv(standings: Standing[]): string {
  return stringify(standings, {
    header: true,
    columns: COLUMNS,
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
  });
}
