import type { Line } from "../../shared/events/views.ts";
import { resolveFormat } from "../../shared/fleet/formats.ts";
import { battlePointsFor } from "../../shared/protocol/cube.ts";
import type { Tally } from "../match/table/report.ts";
import type { EventRecord, Pairing } from "./record.ts";

function fleetLimit({ settings }: EventRecord): number {
  const { limit, boosterLimit } = resolveFormat(settings.format);
  return limit + boosterLimit;
}

/** A win that is never a skunk, with half a fleet's worth of Fleet Points: 60 at the usual limit. */
export function byeLine(event: EventRecord, entrant: number): Line {
  return { entrant, outcome: "bye", battlePoints: 2, fleetPoints: Math.floor(fleetLimit(event) / 2), damage: 0 };
}

/** A no-show takes nothing, and an opponent who came is scored as for a bye. */
export function noShowResult(event: EventRecord, { entrants }: Pairing, came: readonly boolean[]): Line[] {
  return entrants.map((entrant, seat) =>
    came[seat] ? byeLine(event, entrant) : { entrant, outcome: "noShow", battlePoints: 0, fleetPoints: 0, damage: 0 },
  );
}

export function playedResult(
  { entrants }: Pairing,
  scores: readonly number[],
  winner: number,
  fleetPoints: readonly number[],
): Line[] {
  const battlePoints = battlePointsFor(scores, winner);
  return entrants.map((entrant, seat) => ({
    entrant,
    outcome: seat === winner ? "win" : "loss",
    battlePoints: battlePoints[seat] ?? 0,
    fleetPoints: fleetPoints[seat] ?? 0,
    damage: scores[seat] ?? 0,
  }));
}

/** Fleet Points are the limit less what is left of the opponent's fleet. */
export function resultOfMatch(event: EventRecord, pairing: Pairing, { scores, winner, surviving }: Tally): Line[] {
  const fleetPoints = surviving.toReversed().map((left) => Math.max(0, fleetLimit(event) - left));
  return playedResult(pairing, scores, winner, fleetPoints);
}

/** A table's first result stands, until the organizer corrects it. A no-show is dropped, and may return. */
export function recordResult(event: EventRecord, pairing: Pairing, result: Line[]): void {
  if (pairing.result) return;
  pairing.result = result;
  for (const { entrant, outcome } of result) {
    const absent = outcome === "noShow" && event.entrants[entrant];
    if (absent) absent.dropped = true;
  }
}

/** Each entrant's lines so far, by entrant. */
export function linesOf(event: EventRecord): Map<number, Line[]> {
  const lines = event.rounds.flatMap(({ tables, bye }) => [
    ...tables.flatMap(({ result }) => result ?? []),
    ...(bye === null ? [] : [byeLine(event, bye)]),
  ]);
  return Map.groupBy(lines, ({ entrant }) => entrant);
}
