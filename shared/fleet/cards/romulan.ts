import { fiveMoreUnless, onlyFor, shipClass, type BuildingRules } from "./vocabulary.ts";

const scienceVessel = shipClass("Romulan Science Vessel");

export const ROMULAN: BuildingRules = {
  // Varel
  "3039": fiveMoreUnless(scienceVessel),
  // Muon Feedback Wave
  "3041": onlyFor(scienceVessel),
};
