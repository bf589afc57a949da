import assert from "node:assert/strict";
import { checkFleet } from "../../shared/fleet/check.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { resolveFormat, type FormatChoice } from "../../shared/fleet/formats.ts";
import { formatMessage, importFleets, type ImportOptions } from "../../shared/fleet/import/index.ts";
import { priceFleet } from "../../shared/fleet/price.ts";

/** Names for the cards whose ids are bare numbers, and a few that tests use often. */
export const ID = {
  enterpriseD: "1001",
  galaxy: "1002",
  khazara: "1003",
  vorcha: "1006",
  reliant: "1007",
  miranda: "1008",
  apnex: "1013",
  gorPortas: "1021",
  deepSpace9: "1025",
  station: "1027",
  defiant: "1030",
  jemHadarAttackShip: "1037",
  keldon: "1041",
  cube138: "tactical_cube_138_71444",
  voyager: "u_s_s_voyager_71280",
  yeager: "u_s_s_yaeger_u_s_s_yaeger",
  picard: "2001",
  riker: "2002",
  federation: "2003",
  klingon: "2005",
  romulan: "2007",
  khan: "2008",
  promoKhan: "2009",
  kirk: "2011",
  pike: "2012",
  martok: "2018",
  thotGor: "2023",
  sisko: "2029",
  kira: "2030",
  luaran: "2035",
  dominion: "2036",
  captainWorf: "2037",
  styles: "3106",
  drone: "drone_71283",
  admiralKirk: "james_t_kirk_71523",
  admiralDukat: "gul_dukat_71524",
  engage: "3001",
  worf: "3002",
  data: "3005",
  photons: "3006",
  konmel: "3008",
  counterAttack: "3013",
  cheatDeath: "3025",
  tacticalOfficer: "3035",
  varel: "3039",
  breenAide: "3057",
  dissipator: "3059",
  quantums: "3067",
  defiantCloak: "3068",
  defiantWorf: "3069",
  boheeka: "3095",
  dorsalArray: "3097",
  positronBeam: "3112",
  disobeyOrders: "3134",
  sensorSweep: "3137",
  eliteDie: "4001",
  commandTokens: "4002",
  sideboard: "4003",
  flagship: "4004",
  klingonFlagship: "6003",
  independentFlagship: "6004",
  fighters: "federation_attack_fighters_op6participation",
  fighter: "federation_attack_fighter_op6prize",
} as const;

/** Each ship is its id followed by the ids aboard. */
export function fleet(...ships: string[][]): Fleet {
  return { name: "", ships: ships.map(([ship, ...cards]) => ({ ship, cards })) };
}

/** What each card aboard one ship costs. */
export function costs(...ship: string[]) {
  return priceFleet(fleet(ship)).ships[0].cards.map(({ cost }) => cost);
}

export function problems(given: Fleet, format: FormatChoice = {}, booster?) {
  return checkFleet(given, resolveFormat(format), booster).problems.map(({ message }) => message);
}

export function importOne(text: string, options?: ImportOptions) {
  const squads = importFleets(text, options);
  assert.equal(squads.length, 1);
  return squads[0];
}

export function errorsOf(text: string, options?: ImportOptions) {
  const squad = importOne(text, options);
  assert.equal(squad.fleet, undefined);
  return squad.errors.map(formatMessage);
}

/** The ships of an input that must read without an error or a question. */
export function shipsIn(text: string, options?: ImportOptions) {
  const squad = importOne(text, options);
  assert.deepEqual([...squad.errors, ...squad.questions].map(formatMessage), []);
  return squad.fleet!.ships.map(({ ship, cards }) => [ship, ...cards]);
}
