import { damageOn } from "../../../../shared/protocol/pieces.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { type Clause, does, eachTime, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { atRange, inCombatPhase, isAttacker, isCloaked, isPrimary } from "../vocabulary/conditions.ts";
import { disableThis, discardThis, losesOne, spend, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { card, may } from "../vocabulary/declare.ts";
import { addsDice, diceToRoll, matters, setsDice } from "../vocabulary/dice.ts";
import { changeDice } from "../vocabulary/round-dice.ts";
import type { AttackTest } from "../vocabulary/standing-dice.ts";
import { disableCaptain, sharesOneUse } from "./clauses.ts";
import { POINTS_PER_CUBE_ATTACK_DIE, POINTS_PER_CUBE_DEFENSE_DIE } from "./hints.ts";

const hasLostEveryShield: AttackTest = ({ ship }) => ship.shieldValue > 0 && ship.shields + ship.disabledShields === 0;

/** An attacker's ability that takes defense dice away, which it offers only if there are any. */
function stripsDefense(most: number): Clause<Attack> {
  return {
    when: (context) => diceToRoll(context, "defenseDice") > 0,
    hint: (context) => POINTS_PER_CUBE_DEFENSE_DIE * Math.min(most, diceToRoll(context, "defenseDice")),
  };
}

/** Cards that add, remove or set dice just before a roll. */
export const beforeRolling: readonly Source[] = [
  // 3rd Wing Attack Ship
  card(
    "3rd_wing_attack_ship_3rd_wing_attack_ship",
    may("rollAttackDice", when(inCombatPhase), when(isPrimary), losesOne("disable", ["crew"]), addsDice(1)),
  ),
  // Ti'Mur
  card("ti_mur_71508", may("rollAttackDice", eachTime, losesOne("disable", ["tech"]), addsDice(1))),
  // Somraw Commander
  card(
    "somraw_commander_71448",
    may(
      "rollAttackDice",
      eachTime,
      when(atRange(3)),
      when(({ ship }) => ship.auxiliaryPower === 0),
      takeAuxiliaryPower,
      addsDice(1),
    ),
  ),
  // Lore
  card(
    "lore_71522",
    may("rollAttackDice", when(inCombatPhase), losesOne("discard", ["crew"]), addsDice(1), worth(-0.1)),
  ),
  // Tholian Punctuality
  card("tholian_punctuality_opwebprize", may("rollAttackDice", discardThis, addsDice(1))),
  // Lon Suder
  card(
    "lon_suder_gavroche",
    may(
      "rollAttackDice",
      when(inCombatPhase),
      disableThis,
      spend("battleStations"),
      addsDice(1),
      // The last token does more for the roll than a die would.
      worth(({ ship }) => (ship.battleStations > 1 ? 0 : -0.7)),
    ),
  ),
  // Seskal
  card(
    "seskal_3rd_wing_attack_ship",
    may("rollAttackDice", when(inCombatPhase), when(hasLostEveryShield), disableThis, addsDice(2)),
  ),

  // Research Mission
  card("research_mission_71509", may("rollDefenseDice", when(inCombatPhase), disableThis, addsDice(1))),
  // Extraordinary Immune Response
  card(
    "extraordinary_immune_response_71281",
    may(
      "rollDefenseDice",
      discardThis,
      addsDice(({ ship }) => damageOn(ship)),
    ),
  ),
  // Decoy
  card(
    "decoy_71278",
    may(
      "attacked",
      when(({ moment }) => !moment.cancelled),
      discardThis,
      losesOne("discard", ["weapon", "tech"]),
      worth(3 * POINTS_PER_CUBE_ATTACK_DIE),
      does((use) => changeDice(use, use.moment.attacker, "attackDice", -3)),
    ),
  ),

  // Invasion Plans
  card(
    "3101",
    may(
      "rollAttackDice",
      when(isCloaked),
      when(atRange(2, 3)),
      discardThis,
      stripsDefense(2),
      does(({ moment }) => {
        moment.makeup.defenseDice.extraDice -= 2;
      }),
    ),
  ),
  // Long Range Tachyon Scan
  card(
    "3079",
    may(
      "rollDefenseDice",
      watchesAll,
      when(isAttacker),
      when(atRange(3)),
      when(matters),
      spend("scan"),
      // The token was already taking one die away.
      stripsDefense(1),
      does((use) => changeDice(use, use.moment.defender, "defenseDice", -2)),
    ),
  ),

  // Qapla'
  card("qapla__i_k_s_b_moth", may("rollAttackDice", when(inCombatPhase), discardThis, setsDice(1))),
  // Sacrifice
  card(
    "sacrifice_71280",
    ...(["rollAttackDice", "rollDefenseDice"] as const).map((window) =>
      may(window, sharesOneUse, discardThis, disableCaptain, setsDice(2)),
    ),
  ),
].flat();
