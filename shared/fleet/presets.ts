import type { Fleet } from "./fleet.ts";
import { normalizeFleet } from "./normalize.ts";

/** Each ship is its id, then those of the cards aboard. */
function preset(name: string, ...ships: readonly (readonly [string, ...string[]])[]): Fleet {
  return normalizeFleet({ name, ships: ships.map(([ship, ...cards]) => ({ ship, cards })) });
}

/** 120 SP each, built to score on the Cube. */
export const PRESETS = {
  federation: preset(
    "Federation",
    ["1001", "2001", "6007", "3002", "elizabeth_shelby_u_s_s_yaeger"], // Enterprise-D: Picard, flagship, Worf
    ["u_s_s_voyager_71280", "2029", "tom_paris_71280"], // Sisko
    ["1048", "mr_spock_71523", "3108"], // Sutherland: Valtane
  ),
  klingon: preset(
    "Klingon",
    ["1005", "2028"], // Maht-H'A: Martok
    ["1017", "2019"], // Negh'var: Gowron
    ["1028", "2004", "kunivas_i_k_s_b_moth"], // Ch'tang: Nu'Daq
    ["1029", "2037", "3074"], // Worf, Kerla
  ),
  romulan: preset(
    "Romulan",
    ["1011", "2006", "3122", "3035"], // Valdore: Toreth, Massacre, Tactical Officer
    ["1012", "2013", "6004", "3034"], // Donatra, flagship, All Forward Disruptor Banks
    ["1012", "2033", "3035"], // Valdore, Tactical Officer
  ),
  dominion: preset(
    "Dominion",
    ["2nd_division_cruiser_71524", "gul_dukat_cap_71524", "3095"], // Boheeka
    ["dominion_starship_71279", "2021"], // Gul Danar
    ["1036", "2024"], // 5th Wing Patrol Ship: Sar
    ["hideki_class_attack_fighter_op5prize"],
  ),
} as const satisfies Record<string, Fleet>;

export type PresetName = keyof typeof PRESETS;

export function presetNamed(name: string): Fleet | undefined {
  const key = name.toLowerCase();
  return Object.hasOwn(PRESETS, key) ? PRESETS[key as PresetName] : undefined;
}
