import { captainOf, onlyFor, shipClass, type BuildingRules } from "./vocabulary.ts";

export const KLINGON: BuildingRules = {
  klingon_honor_71448: onlyFor(captainOf("klingon")),
  shockwave_71448: onlyFor(shipClass("Raptor Class")),
  tactical_sensors_71448: onlyFor(shipClass("Raptor Class")),
};
