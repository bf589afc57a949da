import {
  addsSlots,
  captainOf,
  discounts,
  onlyFor,
  shipClass,
  shipOf,
  upgrades,
  type BuildingRules,
} from "./vocabulary.ts";

const highCommand = onlyFor(captainOf("vulcan"), shipOf("vulcan"));

export const VULCAN: BuildingRules = {
  tavek_71446: addsSlots("crew"),
  vanik_71508: discounts(upgrades("tech", "vulcan", "federation"), 2),
  // One card, listed once for each way to choose its two slots.
  vulcan_high_command_2_0_71446: { ...highCommand, ...addsSlots("tech", "tech") },
  vulcan_high_command_1_1_71446: { ...highCommand, ...addsSlots("tech", "crew") },
  vulcan_high_command_0_2_71446: { ...highCommand, ...addsSlots("crew", "crew") },
  combat_vessel_variant_71508: onlyFor(shipClass("Suurok Class")),
};
