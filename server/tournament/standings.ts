import type { Line, Standing } from "../../shared/events/views.ts";
import type { EventRecord } from "./record.ts";
import { linesOf } from "./results.ts";

const MEASURES = { wins: "wins", fleetPoints: "Fleet Points", damage: "damage to the Cube" } as const;
const TITLES = ["Admiral", "Vice Admiral"] as const;

type Measure = keyof typeof MEASURES;
type Totals = Omit<Standing, "rank" | "tieBreak" | "title"> & { lot: number };

function totalsOf({ entrants }: EventRecord, linesByEntrant: Map<number, Line[]>): Totals[] {
  return entrants.map(({ name, dropped, lot }, entrant) => {
    const lines = linesByEntrant.get(entrant) ?? [];
    const sum = (field: "battlePoints" | "fleetPoints" | "damage"): number =>
      lines.reduce((total, line) => total + line[field], 0);
    const wins = lines.filter(({ outcome }) => outcome === "win" || outcome === "bye").length;
    return {
      entrant,
      player: name,
      battlePoints: sum("battlePoints"),
      wins,
      losses: lines.length - wins,
      fleetPoints: sum("fleetPoints"),
      damage: sum("damage"),
      dropped,
      lot,
    };
  });
}

/** Every entrant, best first. The page and both exports show just this. */
export function standingsOf(event: EventRecord): Standing[] {
  const order: Measure[] = event.settings.damageFirst
    ? ["damage", "wins", "fleetPoints"]
    : ["wins", "fleetPoints", "damage"];
  const decider = (a: Totals, b: Totals): Measure | undefined => order.find((measure) => a[measure] !== b[measure]);
  const ranked = totalsOf(event, linesOf(event)).sort((a, b) => {
    const measure = decider(a, b);
    return b.battlePoints - a.battlePoints || (measure ? b[measure] - a[measure] : a.lot - b.lot);
  });
  const tieBreak = (row: Totals, next: Totals | undefined): string => {
    if (row.battlePoints !== next?.battlePoints) return "";
    const measure = decider(row, next);
    return measure ? `Ahead on ${MEASURES[measure]}, ${row[measure]} to ${next[measure]}` : "Ahead by lot";
  };
  return ranked.map((row, place) => {
    const { lot: _, ...totals } = row;
    const title = (event.status === "finished" && TITLES[place]) || "";
    return { rank: place + 1, ...totals, tieBreak: tieBreak(row, ranked[place + 1]), title };
  });
}
