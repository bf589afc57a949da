import type { Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { isShip } from "../../../../shared/protocol/pieces.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { HARASSMENT } from "../vocabulary/hints.ts";
import { type Ranges, enemiesWithin, isEnemy, isInForwardArc, shipsWithin } from "../vocabulary/ships.ts";

export function enemiesInArc(context: Context<unknown>): Combatant[] {
  return enemiesWithin(context, [1, 3]).filter((enemy) => isInForwardArc(context.ship, enemy));
}

/** Every other player's ship, friend or rival. The Cube takes no tokens. */
export function playerShipsWithin(context: Context<unknown>, ranges: Ranges): Ship[] {
  return shipsWithin(context, ranges).filter(isShip);
}

/** What a setback to another ship is worth to this one. */
export function setbackHint(ship: Ship, other: Combatant): number {
  if (!isShip(other)) return 0;
  return isEnemy(ship, other) ? HARASSMENT : -2 * HARASSMENT;
}
