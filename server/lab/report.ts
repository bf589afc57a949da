import type { SeatReport } from "../../shared/protocol/lab.ts";
import type { Played } from "./play.ts";

const Z_95 = 1.96;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function wilsonInterval(wins: number, games: number): [number, number] {
  const centre = wins + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  return [Math.max(0, (centre - reach) / (games + Z_95 ** 2)), Math.min(1, (centre + reach) / (games + Z_95 ** 2))];
}

export function seatReport(games: readonly Played[], seat: number, rounds: number): SeatReport {
  const wins = games.filter(({ result }) => result.winner === seat).length;
  const scores = games.map(({ result }) => result.scores[seat] ?? 0).sort((a, b) => a - b);
  const percentile = (share: number): number => scores[Math.ceil(share * scores.length) - 1] ?? 0;
  const fleets = games.map(({ ships }) => ships.filter((ship) => ship.seat === seat));
  const fates = fleets.flat();
  return {
    games: games.length,
    wins,
    winRateInterval: wilsonInterval(wins, games.length),
    damage: { mean: mean(scores), p10: percentile(0.1), median: percentile(0.5), p90: percentile(0.9) },
    survival: Array.from({ length: rounds }, (_, past) =>
      mean(fates.map(({ lostIn = Infinity }) => Number(lostIn > past + 1))),
    ),
    ships: (fleets[0] ?? []).map(({ name }, index) => ({
      name,
      meanDamage: mean(fleets.map((fleet) => fleet[index]?.damage ?? 0)),
    })),
  };
}
