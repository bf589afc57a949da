import { fiveMoreUnless, onlyFor, shipOf, type BuildingRules } from "./vocabulary.ts";

const bioship = shipOf("species-8472");

export const SPECIES_8472: BuildingRules = {
  the_weak_will_perish_71281: fiveMoreUnless(bioship),
  bio_electric_interference_71281: onlyFor(bioship),
  extraordinary_immune_response_71281: onlyFor(bioship),
  quantum_singularity_71281: onlyFor(bioship),
  biological_attack_71281: onlyFor(bioship),
  energy_focusing_ship_71281: onlyFor(bioship),
};
