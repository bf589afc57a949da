import type { Fleet } from "./fleet.ts";

function preset(name: string, captain: string, ships: readonly string[]): Fleet {
  return { name, ships: ships.map((ship) => ({ ship, cards: [captain] })) };
}

/** 120 SP each, from cards that have no text. */
export const PRESETS = {
  federation: preset("Federation", "2003", ["1002", "federation_starship_71280", "1049", "1031", "1010"]),
  klingon: preset("Klingon", "2005", ["1018", "1006", "1039", "1033", "1029"]),
  romulan: preset("Romulan", "2007", ["1012", "1004", ...Array<string>(4).fill("romulan_starship_71278")]),
  dominion: preset("Dominion", "2036", ["dominion_starship_71524", "1041", "1020", "1037", "1037"]),
} as const satisfies Record<string, Fleet>;

export type PresetName = keyof typeof PRESETS;

export function presetNamed(name: string): Fleet | undefined {
  const key = name.toLowerCase();
  return Object.hasOwn(PRESETS, key) ? PRESETS[key as PresetName] : undefined;
}
