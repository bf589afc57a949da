import { type Damage, countFaces } from "../../../../shared/odds/dice.ts";
import type { Combatant } from "../../../../shared/protocol/board.ts";
import { isShip } from "../../../../shared/protocol/pieces.ts";
import { newDice, roll } from "../../../rules/chance.ts";
import { inflict, mayDamage } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Ranges, enemiesWithin, shipsWithin } from "./ships.ts";

/** Attack dice that are rolled outside an attack. */
export function* rollDamage({ game, ship }: Context<unknown>, count: number): Flow<Damage> {
  const dice = yield* roll(game, ship, newDice("attack", count), "ability");
  return { hits: countFaces(dice, "hit"), crits: countFaces(dice, "crit") };
}

/** Those at which damage may be aimed. */
export function damageableEnemies(context: Context<unknown>, ranges: Ranges): Combatant[] {
  return enemiesWithin(context, ranges).filter((enemy) => mayDamage(context.game, context.ship, enemy));
}

/** A blast cannot happen at all if it would reach a ship that may not be damaged. */
export function mayBlast(context: Context<unknown>, ranges: Ranges): boolean {
  return shipsWithin(context, ranges).every((other) => mayDamage(context.game, context.ship, other));
}

export function* damageEach({ game, ship }: Context<unknown>, victims: readonly Combatant[], damage: Damage): Flow {
  for (const victim of victims) yield* inflict(game, ship, victim, { ...damage });
}

/** What each point of a blast is worth: it scores on the Cube, and costs as much on each ship of the fleet. */
export function blastHint(context: Context<unknown>, ranges: Ranges): number {
  return shipsWithin(context, ranges).reduce((sum, other) => sum + (isShip(other) ? -1 : 1), 0);
}
