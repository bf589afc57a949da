import {
  addsSlots,
  captainOf,
  discounts,
  fiveMoreUnless,
  hullAtMost,
  onlyFor,
  shipClass,
  upgrades,
  type BuildingRules,
} from "./vocabulary.ts";

const jemHadar = shipClass("Jem'Hadar");

export const DOMINION: BuildingRules = {
  // Thot Gor
  "2023": discounts(upgrades("weapon"), 1),
  // Luaran
  "2035": discounts(upgrades("any", "dominion"), 2, { upTo: 1 }),
  // Energy Dissipator
  "3059": fiveMoreUnless(shipClass("Breen")),
  // Suicide Attack
  "3080": onlyFor(jemHadar),
  // Phased Polaron Beam
  "3081": fiveMoreUnless(jemHadar),
  // Omet'Iklan
  "3082": onlyFor(jemHadar),
  // Virak'Kara
  "3083": onlyFor(jemHadar),
  // Toman'Torax
  "3084": onlyFor(jemHadar),
  // Cloaking Device
  "3099": fiveMoreUnless(shipClass("Keldon Class")),
  weyoun_71279: { ...addsSlots("crew", "crew"), ...discounts(upgrades("crew", "dominion"), 1, { upTo: 2 }) },
  kudak_etan_71279: onlyFor(jemHadar),
  ikat_ika_71279: fiveMoreUnless(jemHadar),
  phased_polaron_beam_71279: fiveMoreUnless(jemHadar),
  cold_storage_unit_op5prize: addsSlots("weapon", "weapon"),
  first_strike_3rd_wing_attack_ship: onlyFor(hullAtMost(3)),
  ion_thrusters_3rd_wing_attack_ship: { onePerShip: true },
  unnecessary_bloodshed_71524: onlyFor(captainOf("dominion")),
  volley_of_torpedoes_71524: onlyFor(shipClass("Jem'Hadar Battle Cruiser", "Jem'Hadar Battleship")),
};
