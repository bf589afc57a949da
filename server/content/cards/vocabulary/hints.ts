import { measure, measureInArc } from "../../../../shared/geometry/measure.ts";
import { CUBE, volleyAgainst } from "../../../../shared/protocol/cube.ts";
import { shipsInPlay } from "../../../../shared/protocol/pieces.ts";
import type { Pool } from "../../../rules/combat/types.ts";
import type { Context } from "../../../rules/timing/source.ts";

// Rough values in points, from the public board alone.

export const POINTS_PER_ATTACK_DIE = 0.6;
export const POINTS_PER_DEFENSE_DIE = 0.25;
/** What a point of damage to one's own ship costs. */
export const POINTS_PER_DAMAGE = 0.7;

export function hasShot({ ship }: Pick<Context<unknown>, "ship">): boolean {
  return !ship.turn.holdsFire && measureInArc(ship, ship.arc, CUBE) !== undefined;
}

/** Would the Cube fire at the ship if nothing else moved? */
export function drawsFire({ game, ship }: Pick<Context<unknown>, "game" | "ship">): boolean {
  const ships = shipsInPlay(game.board);
  const { distance } = measure(CUBE, ship);
  return ships.filter((other) => measure(CUBE, other).distance < distance).length < volleyAgainst(ships.length).targets;
}

/** What the ship's attack this round is worth, with its share of Coordinated Attack. */
export function attackHint(context: Context<unknown>): number {
  return hasShot(context) ? context.ship.weapon * POINTS_PER_ATTACK_DIE + 1 : 0;
}

export function diceHint(context: Context<unknown>, pool: Pool, count: number): number {
  if (pool === "attackDice") return hasShot(context) ? count * POINTS_PER_ATTACK_DIE : 0;
  return drawsFire(context) ? count * POINTS_PER_DEFENSE_DIE : 0;
}
