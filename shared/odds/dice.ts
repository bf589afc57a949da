export type Face = "hit" | "crit" | "battleStations" | "evade" | "blank" | "doubleHit";
export type DieName = "attack" | "defense" | "eliteAttack" | "counterAttack";

/** The order is part of how replays are checked: a draw of n shows face n. */
export const DIE_FACES: Readonly<Record<DieName, readonly Face[]>> = {
  attack: ["hit", "hit", "hit", "crit", "battleStations", "battleStations", "blank", "blank"],
  defense: ["evade", "evade", "evade", "battleStations", "battleStations", "blank", "blank", "blank"],
  eliteAttack: ["hit", "hit", "hit", "crit", "crit", "battleStations", "battleStations", "doubleHit"],
  counterAttack: ["evade", "evade", "evade", "battleStations", "battleStations", "hit", "hit", "crit"],
};

export interface Damage {
  hits: number;
  crits: number;
}

export function countFaces(dice: readonly { readonly face: Face }[], face: Face): number {
  let count = 0;
  for (const die of dice) if (die.face === face) count++;
  return count;
}

/** Each Evade cancels one result: Hits first, then Double Hits, which are two Hits if they get through, then Criticals. */
export function afterEvades({ hits, crits }: Damage, evades: number, doubleHits = 0): Damage {
  const left = (results: number, before: number): number => Math.max(0, results - Math.max(0, evades - before));
  return { hits: left(hits, 0) + 2 * left(doubleHits, hits), crits: left(crits, hits + doubleHits) };
}

/** What an attack on the Cube scores: its first Critical counts twice. */
export function pointsFor({ hits, crits }: Damage): number {
  return hits + crits + Math.min(crits, 1);
}
