import type { Combatant } from "../../../../shared/protocol/board.ts";
import type { Attack, Pool } from "../../../rules/combat/types.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Part, modifies } from "./declare.ts";
import { type Ranges, isFriendWithin } from "./ships.ts";

export type AttackTest = (context: Context<Attack>) => boolean;
type Change = number | ((context: Context<Attack>) => number);

export function opponentOf(attack: Attack, pool: Pool): Combatant {
  return pool === "attackDice" ? attack.defender : attack.attacker;
}

function diceModifier(pool: Pool, scope: "own" | "anyShip", change: Change, tests: readonly AttackTest[]): Part {
  return modifies(
    pool,
    (dice, context) =>
      tests.every((test) => test(context)) ? dice + (typeof change === "number" ? change : change(context)) : dice,
    { scope },
  );
}

/** On each of the ship's own rolls. */
export function ownDice(pool: Pool, change: Change, ...tests: AttackTest[]): Part {
  return diceModifier(pool, "own", change, tests);
}

/** On each roll made against the ship. */
export function opposingDice(pool: Pool, change: Change, ...tests: AttackTest[]): Part {
  return diceModifier(pool, "anyShip", change, [({ ship, moment }) => opponentOf(moment, pool) === ship, ...tests]);
}

/** On each roll by another ship of the fleet within these ranges. */
export function friendlyDice(pool: Pool, change: Change, ranges: Ranges, ...tests: AttackTest[]): Part {
  return diceModifier(pool, "anyShip", change, [
    (context) => isFriendWithin(context, context.subject, ranges),
    ...tests,
  ]);
}
