import {
  addsSlots,
  anyShip,
  discounts,
  onlyFor,
  shipClass,
  shipOf,
  upgrades,
  type BuildingRules,
  type Condition,
} from "./vocabulary.ts";

const tholianCaptain: Condition = {
  wording: "a Tholian captain",
  about: "faction",
  holds: ({ captain }) => captain?.name === "Loskene" || captain?.name === "Tholian",
};

export const INDEPENDENT: BuildingRules = {
  // Khan Singh
  "2008": { waivesPenaltyOf: upgrades("any") },
  // Khan Singh, the promotional card
  "2009": { atHomeOn: anyShip, waivesPenaltyOf: upgrades("talent") },
  hugh_71522: { ...discounts(upgrades("crew"), 1), waivesPenaltyOf: upgrades("any", "borg") },
  lore_71522: { ...addsSlots("crew"), waivesPenaltyOf: upgrades("talent"), waivesFactionNeedsOf: upgrades("talent") },
  magnus_hansen_71509: { atHomeOn: shipOf("federation") },
  sakonna_gavroche: { ...addsSlots("weapon"), ...discounts(upgrades("weapon"), 2, { costingAtMost: 5 }) },
  tholian_punctuality_opwebprize: onlyFor(tholianCaptain),
  energy_web_opwebprize: onlyFor(shipClass("Tholian")),
};
