export type Face = "hit" | "crit" | "battleStations" | "evade" | "blank";
export type DieName = "attack" | "defense";

/** The order is part of how replays are checked: a draw of n shows face n. */
export const DIE_FACES: Readonly<Record<DieName, readonly Face[]>> = {
  attack: ["hit", "hit", "hit", "crit", "battleStations", "battleStations", "blank", "blank"],
  defense: ["evade", "evade", "evade", "battleStations", "battleStations", "blank", "blank", "blank"],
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

/** Each Evade cancels one result, all Hits before any Critical. */
export function afterEvades({ hits, crits }: Damage, evades: number): Damage {
  return { hits: Math.max(0, hits - evades), crits: Math.max(0, crits - Math.max(0, evades - hits)) };
}

/** What an attack on the Cube scores: its first Critical counts twice. */
export function pointsFor({ hits, crits }: Damage): number {
  return hits + crits + Math.min(crits, 1);
}
