import { measure, measureInArc } from "../../../../shared/geometry/measure.ts";
import { CUBE, volleyAgainst } from "../../../../shared/protocol/cube.ts";
import { shipsInPlay } from "../../../../shared/protocol/pieces.ts";
import type { Pool } from "../../../rules/combat/types.ts";
import type { Token } from "../../../rules/timing/moments.ts";
import type { Context } from "../../../rules/timing/source.ts";

// Rough values in points, from the public board alone.

export const POINTS_PER_ATTACK_DIE = 0.6;
export const POINTS_PER_DEFENSE_DIE = 0.25;
/** What a point of damage to one's own ship costs. */
export const POINTS_PER_DAMAGE = 0.7;
/** What a small setback to a rival is worth. */
export const HARASSMENT = 0.5;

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

/** What it would be worth to escape the Cube's attack this round. */
export function volleyHint(context: Pick<Context<unknown>, "game" | "ship">): number {
  if (!drawsFire(context)) return 0;
  const { dice } = volleyAgainst(shipsInPlay(context.game.board).length);
  return Math.max(0, (dice / 2) * POINTS_PER_DAMAGE - context.ship.agility * POINTS_PER_DEFENSE_DIE);
}

/** What one more token is worth to the ship. */
export function tokenHint(context: Pick<Context<unknown>, "game" | "ship">, token: Token): number {
  const { ship } = context;
  const isFiring = !ship.turn.attacked && hasShot(context);
  const isThreatened = drawsFire(context);
  switch (token) {
    case "evade":
      return isThreatened ? POINTS_PER_DAMAGE : 0;
    case "scan":
      // The Cube rolls a die only at long range.
      return isFiring && ship.scan === 0 && measure(ship, CUBE).range === 3 ? 0.4 : 0;
    case "battleStations":
      return (
        ((isFiring ? 0.25 * ship.weapon : 0) + (isThreatened ? 0.2 * ship.agility : 0)) / (1 + ship.battleStations)
      );
    case "auxiliaryPower":
      return -0.4;
  }
}
