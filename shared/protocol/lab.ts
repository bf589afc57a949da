export interface ShipReport {
  readonly name: string;
  readonly meanDamage: number;
}

/** How one seat did over a batch of bot matches. Shares run from 0 to 1. */
export interface SeatReport {
  readonly games: number;
  readonly wins: number;
  /** The 95% Wilson interval for its win rate. */
  readonly winRateInterval: readonly [low: number, high: number];
  readonly damage: { readonly mean: number; readonly p10: number; readonly median: number; readonly p90: number };
  /** The share of its ships left at the end of each round. */
  readonly survival: readonly number[];
  readonly ships: readonly ShipReport[];
}

/** The builder's test plays this many matches, or as many as it can in this time. */
export const TRIAL = { games: 60, rounds: 10, seconds: 10 } as const;

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function describeReport({ games, wins, winRateInterval, damage }: SeatReport): string {
  const rate = `${percent(wins / games)}; likely ${winRateInterval.map(percent).join(" to ")}`;
  const spread = `8 matches in 10 between ${damage.p10} and ${damage.p90}`;
  return `won ${wins} of ${games} (${rate}), mean damage ${damage.mean.toFixed(1)} (${spread})`;
}
