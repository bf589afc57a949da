import type { Die } from "../../../../shared/protocol/board.ts";
import { isShip } from "../../../../shared/protocol/pieces.ts";
import { announceDice, diceOf, isUnwelcome, pickDie } from "../../../rules/combat/dice-changes.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing, eachTime, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { atRange, inCombatPhase, isDefender } from "../vocabulary/conditions.ts";
import { disableThis, discardThis, fedBy, spend } from "../vocabulary/costs.ts";
import { card, may } from "../vocabulary/declare.ts";
import { rerolls } from "../vocabulary/dice.ts";
import { POINTS_PER_DAMAGE, drawsFire } from "../vocabulary/hints.ts";
import { isEnemy } from "../vocabulary/ships.ts";
import type { AttackTest } from "../vocabulary/standing-dice.ts";

function scoringDice(context: Context<Attack>): Die[] {
  return diceOf(context).filter((die) => isUnwelcome(context, die));
}

const cancelsDie: Clause<Attack> = all(
  when((context) => scoringDice(context).length > 0),
  worth(POINTS_PER_DAMAGE),
  choosing(
    (context) => pickDie(context, scoringDice(context), "cancel"),
    (use) => {
      for (const die of use.choice) diceOf(use).splice(diceOf(use).indexOf(die), 1);
      announceDice(use);
    },
  ),
);

/** Any attack by a rival, and the Cube's on this ship alone. */
const isEnemyAttack: AttackTest = ({ ship, moment: { attacker, defender } }) =>
  isShip(attacker) ? isEnemy(ship, attacker) : defender === ship;

/** Cards that change an opponent's roll. */
export const opposing: readonly Source[] = [
  // Koloth
  card("2016", may("opposeAttackDice", eachTime, rerolls({ most: 1 }))),
  // Letant
  card("2041", may("opposeAttackDice", rerolls({ face: "crit", most: 1 }))),
  // Ikat'Ika
  card("ikat_ika_71279", may("opposeAttackDice", discardThis, rerolls())),
  // Tractor Beam
  card("tractor_beam_71508", may("opposeAttackDice", when(atRange(1)), disableThis, rerolls({ most: 2 }))),
  // Sensor Array
  card(
    "sensor_array_71524",
    may(
      "opposeAttackDice",
      watchesAll,
      when(inCombatPhase),
      when(isEnemyAttack),
      spend("scan"),
      rerolls({ most: 1 }),
      // Against a rival, it is worth the token only once the ship has had the use of it.
      worth((context) => (isDefender(context) || (context.ship.turn.attacked && !drawsFire(context)) ? 0 : -3)),
    ),
  ),
  // Redshirt
  card("3091", may("opposeAttackDice", discardThis, cancelsDie)),
  // Geordi La Forge
  card("3004", may("opposeDefenseDice", fedBy("scan"), rerolls({ most: 1 }))),
].flat();
