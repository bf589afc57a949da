import type { Die } from "../../../../shared/protocol/board.ts";
import { newDice, roll } from "../../../rules/chance.ts";
import { announceDice } from "../../../rules/combat/dice-changes.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { all, does, watchesAll, when } from "../vocabulary/clauses.ts";
import { disableShields, disableThis, discardThis, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { card, may, must } from "../vocabulary/declare.ts";
import { converts } from "../vocabulary/dice.ts";
import { POINTS_PER_ATTACK_DIE } from "../vocabulary/hints.ts";
import { type WeaponTerms, dealsNoDamage, weapon } from "../vocabulary/weapons.ts";

// Weapons that need no lock. The Cube has no shields or tokens, so clauses about those are left out.

const ALL_ROUND: WeaponTerms = { name: "All-round shot", isPrimary: true, arc: "any", ranges: [1, 2] };
const MOST_ADDED_DICE = 3;

function scores({ face }: Die): boolean {
  return face !== "blank" && face !== "battleStations";
}

function* keepRolling(context: Context<Attack>): Flow {
  const { game, ship, moment } = context;
  for (let added = 0; added < MOST_ADDED_DICE; added++) {
    const dice = yield* roll(game, ship, newDice("attack", 1), "ability");
    if (!dice.every(scores)) return;
    moment.attackDice.push(...dice);
    announceDice(context);
  }
}

export const beams: readonly Source[] = [
  // U.S.S. Enterprise-D
  card("1001", weapon({ ...ALL_ROUND, dice: () => 3 })),
  // U.S.S. Voyager
  card("u_s_s_voyager_71280", weapon({ ...ALL_ROUND, dice: () => 4, cost: takeAuxiliaryPower })),
  // Phased Polaron Beam, twice; Photonic Charges
  card(["3081", "phased_polaron_beam_71279", "photonic_charges_71282"], weapon({ cost: disableThis })),
  // Magnetic Pulse
  card("3046", weapon({ cost: all(disableThis, disableShields(1)) })),
  // Additional Weapons Array
  card("3103", weapon({ cost: disableThis, hint: 0.5 }, may("modifyAttackDice", converts("battleStations", "crit")))),
  // Dorsal Weapons Array
  card("3097", weapon({ arc: "any", cost: disableThis })),
  // Aft Particle Beam
  card("aft_particle_beam_71446", weapon({ arc: "rear", cost: disableThis })),
  // Forward Weapons Array, which always has a single target
  card("forward_weapons_array_71522", weapon({ arc: "front", cost: discardThis, dice: (printed) => printed + 3 })),
  // Borg Missile
  card(
    "borg_missile_71444",
    weapon({ cost: disableThis, noDefense: true, hint: -4 * POINTS_PER_ATTACK_DIE }, dealsNoDamage),
  ),
  // Focused Particle Beam. The defender's window is the first to open after the roll.
  card(
    "focused_particle_beam_gavroche",
    weapon(
      { cost: disableThis, hint: 0.1 },
      must(
        "opposeAttackDice",
        watchesAll,
        when(({ moment: { attackDice } }) => attackDice.length > 0 && attackDice.every(scores)),
        does(keepRolling),
      ),
    ),
  ),
].flat();
