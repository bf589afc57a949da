import { outlineOf } from "../../../../shared/geometry/base.ts";
import { rangeBand } from "../../../../shared/geometry/measure.ts";
import { gapBetween } from "../../../../shared/geometry/polygon.ts";
import { isShip } from "../../../../shared/protocol/pieces.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { when } from "../vocabulary/clauses.ts";
import { atRange, hasToken, isAttacker, isCloaked } from "../vocabulary/conditions.ts";
import { fedBy } from "../vocabulary/costs.ts";
import { card, modifies, must } from "../vocabulary/declare.ts";
import { addsDice } from "../vocabulary/dice.ts";
import { diceThisRound } from "../vocabulary/round-dice.ts";
import { classNameOf, friendsWithin, isInForwardArc } from "../vocabulary/ships.ts";
import { type AttackTest, friendlyDice, opposingDice, ownDice } from "../vocabulary/standing-dice.ts";

const ENERGY_WEB = "energy_web_opwebprize";

/** Wrecks and webs are obstacles, and minefields are not. */
const isNearObstacle: AttackTest = ({ game, ship }) =>
  game.board.obstacles.some(
    ({ card = ENERGY_WEB, outline }) => card === ENERGY_WEB && rangeBand(gapBetween(outlineOf(ship), outline)) === 1,
  );

const isEscorted: AttackTest = (context) =>
  friendsWithin(context, [1, 2]).some((friend) => classNameOf(friend) === "Jem'Hadar Attack Ship");

const isOutOfTargetsArc: AttackTest = ({ ship, moment }) => ship.arc !== 360 && !isInForwardArc(moment.defender, ship);

function doubledByScan(dice: number, { ship }: Context<Attack>): number {
  return ship.scan > 0 ? 2 * dice : dice;
}

/** Cards that change the number of dice unasked. */
export const standing: readonly Source[] = [
  // I.R.W. Khazara
  card("1003", ownDice("attackDice", 1, isCloaked)),
  // U.S.S. Reliant
  card("1007", ownDice("attackDice", 1, atRange(1))),
  // D'Kyr
  card("d_kyr_71446", ownDice("attackDice", 1, atRange(3))),
  // Valdore, the captain
  card("2033", ownDice("attackDice", 1, isOutOfTargetsArc)),
  // Donatra
  card("2013", friendlyDice("attackDice", 1, [1, 1])),
  // I.R.W. Valdore
  card(
    "1011",
    must(
      "powerChecked",
      when(
        ({ ship, moment }) =>
          moment.color === "green" && ship.turn.flown.filter(({ color }) => color === "green").length === 1,
      ),
      diceThisRound("attackDice", 1),
    ),
  ),
  // Antiproton Scan
  card(
    "3055",
    must(
      "rollAttackDice",
      when(({ moment: { defender } }) => !isShip(defender) || defender.shields === 0),
      fedBy("scan"),
      addsDice(1),
    ),
  ),

  // I.K.S. Maht-H'A
  card("1005", opposingDice("attackDice", -1, atRange(1))),
  // I.K.S. Kronos One
  card("1032", opposingDice("attackDice", -1, atRange(3))),
  // Hazar
  card("hazar_71445", opposingDice("attackDice", -1, isNearObstacle)),

  // Sar, Tom Paris
  card(["2024", "tom_paris_71280"], ownDice("defenseDice", 1)),
  // I.K.S. Gr'oth
  card("1015", ownDice("defenseDice", 1, atRange(1))),
  // I.K.S. Koraga
  card("1038", ownDice("defenseDice", 1, isCloaked)),
  // 2nd Division Cruiser
  card("2nd_division_cruiser_71524", ownDice("defenseDice", 1, isEscorted)),
  // Rudolph Ransom
  card("rudolph_ransom_71276", ownDice("defenseDice", 2, hasToken("evade"))),
  // Clark Terrell
  card("2010", friendlyDice("defenseDice", 1, [1, 1])),

  // U.S.S. Raven
  card("u_s_s_raven_71509", modifies("attackRangeDice", doubledByScan), modifies("defenseRangeDice", doubledByScan)),
  // Tomalak
  card(
    "2014",
    modifies("defenseRangeDice", (dice, context) => (isAttacker(context) ? 0 : dice), {
      scope: "anyShip",
      overrides: true,
    }),
  ),
].flat();
