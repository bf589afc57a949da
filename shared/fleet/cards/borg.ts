import { captainOf, discounts, fiveMoreUnless, onlyFor, shipOf, type BuildingRules } from "./vocabulary.ts";

const borgShip = shipOf("borg");
const borgCaptain = captainOf("borg");

export const BORG: BuildingRules = {
  tactical_cube_138_71444: discounts((card) => card.id === "borg_ablative_hull_armor_71283", 3),
  cutting_beam_71283: onlyFor(borgShip),
  borg_missile_71444: onlyFor(borgShip),
  transwarp_conduit_71522: onlyFor(borgShip),
  forward_weapons_array_71522: fiveMoreUnless(borgShip),
  assimilated_access_codes_71444: onlyFor(borgCaptain),
  experimental_link_71522: onlyFor(borgCaptain),
};
