import type { Fleet } from "./fleet.ts";

/** Each ship is its id, then those of the cards aboard. They are written out in full, so as not to load the catalog. */
function preset(
  name: string,
  resource: string | undefined,
  ...ships: readonly (readonly [string, ...string[]])[]
): Fleet {
  return {
    name,
    ships: ships.map(([ship, ...cards]) => ({ ship, cards })),
    ...(resource && { resources: [resource] }),
  };
}

/** 120 SP each, built to score on the Cube. */
export const PRESETS = {
  federation: preset(
    "Federation",
    "4004",
    ["1001", "2001", "6007", "3002", "elizabeth_shelby_u_s_s_yaeger"], // Enterprise-D: Picard, flagship, Worf
    ["u_s_s_voyager_71280", "2029", "tom_paris_71280"], // Sisko
    ["1048", "mr_spock_71523", "3108"], // Sutherland: Valtane
  ),
  klingon: preset(
    "Klingon",
    undefined,
    ["1005", "2028"], // Maht-H'A: Martok
    ["1017", "2019"], // Negh'var: Gowron
    ["1028", "2004", "kunivas_i_k_s_b_moth"], // Ch'tang: Nu'Daq
    ["1029", "2037", "3074"], // Worf, Kerla
  ),
  romulan: preset(
    "Romulan",
    "4004",
    ["1011", "2006", "3122", "3035"], // Valdore: Toreth, Massacre, Tactical Officer
    ["1012", "2013", "6004", "3034"], // Donatra, flagship, All Forward Disruptor Banks
    ["1012", "2033", "3035"], // Valdore, Tactical Officer
  ),
  dominion: preset(
    "Dominion",
    "hideki_class_attack_squadron_op5participation",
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
