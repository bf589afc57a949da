import { classOf } from "../../catalog/classes.ts";
import type { Faction, ShipCard, UpgradeType } from "../../catalog/types.ts";
import { BASE_SIZES } from "../../geometry/base.ts";
import {
  captainOf,
  discounts,
  onlyFor,
  shipOf,
  upgrades,
  type BuildingRule,
  type BuildingRules,
  type Condition,
} from "./vocabulary.ts";

export function isStation(ship: ShipCard): boolean {
  return classOf(ship).size === BASE_SIZES.oversized;
}

const noStation: Condition = {
  wording: "a ship that is not a station",
  about: "values",
  holds: ({ ship }) => !isStation(ship),
};

const uniqueCaptain: Condition = {
  wording: "a unique captain",
  about: "values",
  holds: ({ captain }) => captain?.unique === true,
};

function flagship(faction?: Faction): BuildingRule {
  return faction ? onlyFor(noStation, shipOf(faction)) : onlyFor(noStation);
}

function fleetCaptain(faction?: Faction): BuildingRule {
  return faction ? onlyFor(uniqueCaptain, captainOf(faction), shipOf(faction)) : onlyFor(uniqueCaptain);
}

function fleetCaptainWithCheaper(type: UpgradeType): BuildingRule {
  return { ...fleetCaptain(), ...discounts(upgrades(type), 1, { fleetWide: true }) };
}

export const COMMAND: BuildingRules = {
  "6001": flagship("romulan"),
  "6003": flagship("klingon"),
  "6005": flagship("dominion"),
  "6007": flagship("federation"),
  // The four Independent flagships
  "6002": flagship(),
  "6004": flagship(),
  "6006": flagship(),
  "6008": flagship(),
  federation_collectiveop2: fleetCaptain("federation"),
  dominion_collectiveop2: fleetCaptain("dominion"),
  romulan_collectiveop2: fleetCaptain("romulan"),
  klingon_collectiveop2: fleetCaptain("klingon"),
  independent_federation_collectiveop2: fleetCaptain(),
  independent_klingon_collectiveop2: fleetCaptainWithCheaper("crew"),
  independent_romulan_collectiveop2: fleetCaptainWithCheaper("weapon"),
  independent_dominion_collectiveop2: fleetCaptainWithCheaper("tech"),
};
