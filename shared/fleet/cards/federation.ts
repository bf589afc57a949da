import {
  addsSlots,
  discounts,
  fiveMoreUnless,
  onlyFor,
  shipNamed,
  shipOf,
  upgrades,
  type BuildingRules,
} from "./vocabulary.ts";

const voyager = shipNamed("U.S.S. Voyager");

export const FEDERATION: BuildingRules = {
  // James T. Kirk
  "2011": { fixesCost: { of: upgrades("talent", "federation"), cost: 3, faceDown: true } },
  // Christopher Pike
  "2012": discounts(upgrades("crew"), 1),
  // Styles
  "3106": addsSlots("tech"),
  // Cloaking Device
  "3068": fiveMoreUnless(shipNamed("U.S.S. Defiant")),
  b_elanna_torres_71280: addsSlots("weapon", "tech"),
  ablative_generator_71280: onlyFor(voyager),
  transphasic_torpedoes_71280: onlyFor(voyager),
  self_destruct_sequence_71523: onlyFor(shipOf("federation")),
  mutli_adaptive_shields_71509: onlyFor(shipOf("federation")),
  reinforced_structural_integrity_71509: fiveMoreUnless(shipNamed("U.S.S. Raven")),
};
