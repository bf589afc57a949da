import type { OrganizerAct } from "../../shared/events/requests.ts";
import { hashOf } from "../../shared/fairness/stream.ts";
import { Refusal } from "../engine/errors.ts";
import { actAsEntrant, hasPlayableFleet } from "./entrants.ts";
import { type Contender, pair } from "./pairing.ts";
import { type EventRecord, type Pairing, entrantAt, note, oversee, pairingsOf, requireNotFinished } from "./record.ts";
import { linesOf, noShowResult, playedResult } from "./results.ts";
import { standingsOf } from "./standings.ts";

type Act<Type> = OrganizerAct & { type: Type };

export const MOST_ACTS = 5000;
const DONE_TO_ENTRANT = { checkIn: "checked in", drop: "dropped", return: "brought back" };

/** A round that was missed counts like a bye towards the next one, so that coming late or leaving earns none. */
function contendersOf(event: EventRecord): Contender[] {
  const lines = linesOf(event);
  const opponents = Map.groupBy(
    pairingsOf(event).flatMap(
      ({ entrants: [a, b] }) =>
        [
          [a, b],
          [b, a],
        ] as const,
    ),
    ([entrant]) => entrant,
  );
  return standingsOf(event).flatMap(({ entrant: id, battlePoints }) => {
    const entrant = entrantAt(event, id);
    if (entrant.dropped || !entrant.checkedIn || !hasPlayableFleet(entrant)) return [];
    const played = (lines.get(id) ?? []).filter(({ outcome }) => outcome === "win" || outcome === "loss").length;
    return [
      {
        id,
        battlePoints,
        opponents: (opponents.get(id) ?? []).map(([, other]) => other),
        roundsOff: event.rounds.length - played,
      },
    ];
  });
}

function requireAllResults(event: EventRecord): void {
  const unfinished = event.rounds.at(-1)?.tables.findIndex(({ result }) => !result) ?? -1;
  if (unfinished >= 0) throw new Refusal(`Table ${unfinished + 1} has no result yet.`);
}

function pairRound(event: EventRecord, round: number): string {
  if (round !== event.rounds.length + 1) throw new Refusal(`Round ${round} is not the next round.`);
  if (round > event.settings.rounds) throw new Refusal("Every round has been played.");
  requireAllResults(event);
  const contenders = contendersOf(event);
  if (contenders.length < 2) throw new Refusal("A round needs two players who are checked in with an accepted fleet.");
  const { tables, bye } = pair(contenders, event.settings.rounds - round);
  const oversight = { event: event.id, revision: 0, isHeld: false, extraMinutes: 0, isClosed: false };
  const fresh = { rerollToken: event.rerollToken, oversight, result: null, hasReplay: false, isSettled: false };
  event.rounds.push({
    bye,
    tables: tables.map((entrants, index) => ({ id: `${event.id}-${round}-${index + 1}`, entrants, ...fresh })),
  });
  event.status = "running";
  event.fleetsLocked = true;
  return `paired round ${round}`;
}

function pairingAt(event: EventRecord, round: number, table: number): Pairing {
  const pairing = event.rounds[round - 1]?.tables[table - 1];
  if (!pairing) throw new Refusal(`Round ${round} has no table ${table}.`);
  return pairing;
}

function steerClocks(event: EventRecord, act: Act<"pause" | "resume" | "extend">): string {
  const named =
    act.table === undefined ? (event.rounds.at(-1)?.tables ?? []) : [pairingAt(event, event.rounds.length, act.table)];
  const open = named.filter(({ result }) => !result);
  if (open.length === 0) throw new Refusal("No such table is still playing.");
  for (const pairing of open) {
    oversee(
      pairing,
      act.type === "extend"
        ? { extraMinutes: pairing.oversight.extraMinutes + act.minutes }
        : { isHeld: act.type === "pause" },
    );
  }
  const which = act.table === undefined ? "every table" : `table ${act.table}`;
  return act.type === "extend" ? `extended ${which} by ${act.minutes} minutes` : `${act.type}d ${which}`;
}

function correctResult(event: EventRecord, act: Act<"correctResult">): string {
  const { round, table, scores, winner, fleetPoints, noShows, reason } = act;
  const pairing = pairingAt(event, round, table);
  const describe = (): string =>
    pairing.result
      ?.map(
        (line) =>
          `${entrantAt(event, line.entrant).name} (${line.battlePoints} BP, ${line.damage} damage, ${line.fleetPoints} FP)`,
      )
      .join(" and ") ?? "no result";
  const before = describe();
  pairing.result = noShows.includes(true)
    ? noShowResult(
        event,
        pairing,
        noShows.map((isAbsent) => !isAbsent),
      )
    : playedResult(pairing, scores, winner, fleetPoints);
  if (!pairing.isSettled) oversee(pairing, { isClosed: true, isHeld: false });
  return `changed round ${round}, table ${table} from ${before} to ${describe()}: ${reason}`;
}

/** Returns what was done, in words. */
function carryOut(event: EventRecord, act: OrganizerAct): string {
  switch (act.type) {
    case "lockFleets":
      event.fleetsLocked = true;
      return "locked the fleets";
    case "pairRound":
      return pairRound(event, act.round);
    case "finish":
      if (event.rounds.length === 0) throw new Refusal("No round has been played.");
      requireAllResults(event);
      event.status = "finished";
      return "ended the event";
    case "checkIn":
    case "drop":
    case "return":
      actAsEntrant(event, act.entrant, { type: act.type });
      return `${DONE_TO_ENTRANT[act.type]} ${entrantAt(event, act.entrant).name}`;
    case "acceptFleet": {
      const entrant = entrantAt(event, act.entrant);
      if (!entrant.fleet || hasPlayableFleet(entrant))
        throw new Refusal(`${entrant.name} has no fleet that needs an exception.`);
      entrant.isExcused = true;
      return `accepted ${entrant.name}'s fleet as an exception: ${act.reason}`;
    }
    case "awardRerollToken": {
      const holder = act.entrant === null ? "nobody" : entrantAt(event, act.entrant).name;
      event.rerollToken = act.entrant;
      return `gave the Reroll token to ${holder}`;
    }
    case "reissueSeat":
      entrantAt(event, act.entrant).claimKey = hashOf(act.key);
      return `reissued ${entrantAt(event, act.entrant).name}'s seat`;
    case "pause":
    case "resume":
    case "extend":
      return steerClocks(event, act);
    case "correctResult":
      return correctResult(event, act);
  }
}

/** Every act goes on the public record. A result can still be corrected once the event is over. */
export function actAsOrganizer(event: EventRecord, act: OrganizerAct): void {
  if (act.type !== "correctResult") requireNotFinished(event);
  if (event.acts.length >= MOST_ACTS && act.type !== "pairRound" && act.type !== "finish")
    throw new Refusal(
      `An event records at most ${MOST_ACTS.toLocaleString("en")} acts. It can still be paired and finished.`,
    );
  note(event, `The organizer ${carryOut(event, act)}`.replace(/[^.!?]$/, "$&."));
}
