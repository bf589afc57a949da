import { classOf } from "../../catalog/classes.ts";
import { maneuverById } from "../../geometry/maneuver.ts";
import {
  addsSlots,
  captainOf,
  fiveMoreUnless,
  hullAtMost,
  onlyFor,
  shipClass,
  shipOf,
  upgrades,
  type BuildingRules,
  type Condition,
} from "./vocabulary.ts";

const interceptor = shipClass("Bajoran Interceptor");

const slowShip: Condition = {
  wording: "a ship whose dial stops at speed 3",
  about: "values",
  holds: ({ ship }) => !classOf(ship).dial.some(({ maneuver }) => maneuverById(maneuver).speed >= 4),
};

export const BAJORAN: BuildingRules = {
  // Kira Nerys
  "2030": { atHomeOn: shipOf("federation") },
  tahna_los_op6prize: {
    ...addsSlots("tech"),
    fixesCost: { of: upgrades("tech"), cost: 3, upTo: 1, faceDown: true, notIfTiedToModel: true },
  },
  i_am_kohn_ma_op6prize: onlyFor(captainOf("bajoran")),
  warp_drive_refit_71445: onlyFor(slowShip),
  maneuverability_71445: fiveMoreUnless(interceptor),
  phaser_strike_71445: { ...onlyFor(hullAtMost(3)), ...fiveMoreUnless(interceptor) },
};
