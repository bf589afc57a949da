import { fiveMoreUnless, onlyFor, shipOf, type BuildingRules } from "./vocabulary.ts";

export const KAZON: BuildingRules = {
  kazon_raiding_party_71282: onlyFor(shipOf("kazon")),
  masking_circuitry_71282: fiveMoreUnless(shipOf("kazon")),
};
