import type { Source } from "../../../rules/timing/source.ts";
import { does } from "../vocabulary/clauses.ts";
import { disableThis, discardThis } from "../vocabulary/costs.ts";
import { type Part, card, may, must } from "../vocabulary/declare.ts";
import { converts, rerolls } from "../vocabulary/dice.ts";
import { classNameOf, shipIs } from "../vocabulary/ships.ts";
import { type WeaponTerms, weapon } from "../vocabulary/weapons.ts";

// Weapons that need a lock. The Cube has no shields or tokens, so clauses about those are left out.

const FORWARD: WeaponTerms = { needsLock: true, cost: disableThis };
const EITHER_ARC: WeaponTerms = { ...FORWARD, arc: "frontOrRear" };
const rerollsOneBlank = may("modifyAttackDice", rerolls({ most: 1, face: "blank" }));

function strongerFrom(className: string, bonus: number, terms = FORWARD): Part {
  return weapon({ ...terms, dice: (printed, { ship }) => printed + (classNameOf(ship) === className ? bonus : 0) });
}

export const torpedoes: readonly Source[] = [
  // Photon Torpedoes
  card(
    ["3006", "3024", "3036", "3045", "3073"],
    weapon({ ...EITHER_ARC, hint: 0.5 }, may("modifyAttackDice", converts("battleStations", "crit"))),
  ),
  card(
    ["3058", "photon_torpedoes_i_k_s_b_moth", "photon_torpedoes_3rd_wing_attack_ship", "photon_torpedoes_u_s_s_yaeger"],
    weapon(EITHER_ARC),
  ),
  card("3010", strongerFrom("Vor'cha Class", 1)),
  card("3051", strongerFrom("Negh'var Class", 1)),
  card("photon_torpedoes_71279", strongerFrom("Jem'Hadar Battleship", 2)),
  card("photon_torpedoes_71524", strongerFrom("Jem'Hadar Battle Cruiser", 1, EITHER_ARC)),
  card(
    "photon_torpedoes_71522",
    weapon({ ...FORWARD, dice: (printed, { ship }) => printed + Number(shipIs(ship, "borg")) }),
  ),
  // Plasma Torpedoes
  card(
    ["3016", "plasma_torpedoes_71278", "plasma_torpedoes_opwebprize"],
    weapon({ ...EITHER_ARC, hint: 0.5 }, may("modifyAttackDice", rerolls({ face: "blank" }))),
  ),
  card("plasma_torpedoes_i_r_w_vorta_vor", weapon(EITHER_ARC)),
  // Quantum Torpedoes
  card(
    "3067",
    weapon(
      { ...EITHER_ARC, hint: 0.9 },
      must(
        "attackHits",
        does(({ moment }) => {
          moment.damage.hits++;
        }),
      ),
    ),
  ),
  // Transphasic Torpedoes; Volley of Torpedoes, which never has a second target
  card(["transphasic_torpedoes_71280", "volley_of_torpedoes_71524"], weapon({ ...EITHER_ARC, cost: discardThis })),
  // Concussive Charges
  card("3085", weapon(EITHER_ARC)),
  // Nuclear Missiles
  card("3078", weapon(FORWARD, rerollsOneBlank)),
  // Photonic Weapon
  card("photonic_weapon_71446", weapon(EITHER_ARC, rerollsOneBlank)),
  // Enhanced Weaponry
  card("3096", strongerFrom("Cardassian Keldon Class", 1)),
  // Energy Blast
  card("energy_blast_71281", strongerFrom("Species 8472 Bioship", 2)),
].flat();
