import blossom from "edmonds-blossom-fixed";
import { canFinishWithoutRematch } from "./look-ahead.ts";

export interface Contender {
  readonly id: number;
  readonly battlePoints: number;
  /** Once for each time that they met. */
  readonly opponents: readonly number[];
  /** Rounds in which they had a bye, or did not play. */
  readonly roundsOff: number;
}

export interface Pairings {
  readonly tables: [number, number][];
  readonly bye: number | null;
}

/** Two places in the ranking, and what pairing them costs. The place after the last stands for the bye. */
type Edge = [from: number, to: number, cost: number];

// Each cost outweighs any total of those below it.
const REMATCH = 1e12;
const BYE_ONE_PLACE_HIGHER = 1e9;
const POINT_APART = 1000;
const NEIGHBOURS = 16;
const MOST_ALTERNATIVES = 60;

function edgesAmong(ranked: readonly Contender[], reach: number, allowsRematch: boolean): Edge[] {
  const edges: Edge[] = [];
  const fewestOff = Math.min(...ranked.map(({ roundsOff }) => roundsOff));
  for (const [place, player] of ranked.entries()) {
    for (const [gap, other] of ranked.slice(place + 1, place + 1 + reach).entries()) {
      const meetings = player.opponents.filter((id) => id === other.id).length;
      const cost = meetings * REMATCH + (player.battlePoints - other.battlePoints) ** 2 * POINT_APART + gap;
      if (meetings === 0 || allowsRematch) edges.push([place, place + 1 + gap, cost]);
    }
    if (ranked.length % 2 === 1 && player.roundsOff === fewestOff) {
      edges.push([place, ranked.length, (ranked.length - 1 - place) * BYE_ONE_PLACE_HIGHER]);
    }
  }
  return edges;
}

/** The cheapest way to pair everyone along these edges, if there is one. */
function cheapest(edges: readonly Edge[], places: number): Edge[] | undefined {
  const partners = blossom(
    edges.map(([from, to, cost]) => [from, to, 20 * REMATCH - cost]),
    true,
  );
  const chosen = edges.filter(([from, to]) => partners[from] === to);
  return chosen.length * 2 === places ? chosen : undefined;
}

function costOf(edges: readonly Edge[]): number {
  return edges.reduce((sum, [, , cost]) => sum + cost, 0);
}

/** The cheapest pairing that leaves a way through the later rounds, found by forbidding pairs of those that do not. */
function cheapestWithFuture(ranked: readonly Contender[], places: number, laterRounds: number): Edge[] | undefined {
  const all = edgesAmong(ranked, Infinity, false);
  // Whoever is not in line for this round's bye may be for a later one.
  const fewestOff = Math.min(...ranked.map(({ roundsOff }) => roundsOff));
  const byes =
    places === ranked.length
      ? []
      : ranked.flatMap(({ roundsOff }, place) => (roundsOff > fewestOff ? [] : [[place, ranked.length] as const]));
  const fresh = [...all.filter(([, to]) => to < ranked.length), ...byes];
  const queue: { allowed: Edge[]; chosen: Edge[] }[] = [];
  const seen = new Set<string>();
  const consider = (allowed: Edge[]): void => {
    const chosen = cheapest(allowed, places);
    if (!chosen || seen.has(`${chosen.join()} ${allowed.length}`)) return;
    seen.add(`${chosen.join()} ${allowed.length}`);
    queue.push({ allowed, chosen });
  };
  consider(all);
  for (let tried = 0; tried < MOST_ALTERNATIVES; tried++) {
    const next = queue.sort((a, b) => costOf(b.chosen) - costOf(a.chosen)).pop();
    if (!next) break;
    const left = fresh.filter(([from, to]) => !next.chosen.some((edge) => edge[0] === from && edge[1] === to));
    if (canFinishWithoutRematch(places, left, laterRounds)) return next.chosen;
    for (const edge of next.chosen) consider(next.allowed.filter((other) => other !== edge));
  }
  return undefined;
}

/** Swiss pairing. `ranked` is best first, and `laterRounds` are still to come after this one. */
export function pair(ranked: readonly Contender[], laterRounds: number): Pairings {
  const places = ranked.length + (ranked.length % 2);
  // While everyone has yet to meet half the field, a pairing without a rematch always exists.
  const mostMet = Math.max(...ranked.map(({ opponents, roundsOff }) => opponents.length + roundsOff));
  const mayGetCornered = laterRounds > 0 && mostMet + laterRounds >= places / 2;
  const chosen =
    (mayGetCornered ? cheapestWithFuture(ranked, places, laterRounds) : undefined) ??
    // Neighbours in the ranking nearly always serve, and keep a large event quick.
    (places > 2 * NEIGHBOURS ? cheapest(edgesAmong(ranked, NEIGHBOURS, false), places) : undefined) ??
    cheapest(edgesAmong(ranked, Infinity, true), places) ??
    [];
  const pairs = chosen.map(([from, to]) => [ranked[from]?.id, ranked[to]?.id]);
  return {
    tables: pairs.filter(([, other]) => other !== undefined) as [number, number][],
    bye: pairs.find(([, other]) => other === undefined)?.[0] ?? null,
  };
}
