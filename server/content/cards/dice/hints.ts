import { CUBE } from "../../../../shared/protocol/cube.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, worth } from "../vocabulary/clauses.ts";
import { POINTS_PER_DAMAGE, drawsFire, hasShot } from "../vocabulary/hints.ts";
import { isWithin } from "../vocabulary/ships.ts";

/** What it is worth to take one of the Cube's dice away. */
export const POINTS_PER_CUBE_ATTACK_DIE = 0.5 * POINTS_PER_DAMAGE;
export const POINTS_PER_CUBE_DEFENSE_DIE = 3 / 8;
/** How much of a rival's loss counts as one's own gain. */
export const RIVALRY = 0.3;

/** For an ability that takes this many dice from the Cube's attack on the ship. */
export function shelterHint(context: Context<unknown>, count: number): number {
  return drawsFire(context) ? count * POINTS_PER_CUBE_ATTACK_DIE : 0;
}

/** For one that takes from the Cube's defense. It rolls a die at Range 3, and seldom any closer. */
export function piercingHint(context: Context<unknown>): number {
  return hasShot(context) && isWithin(context.ship, CUBE, [3, 3]) ? POINTS_PER_CUBE_DEFENSE_DIE : 0;
}

/** What an effect on the ship's attack this round is worth, if it has one to make. */
export function worthWithShot(points: number): Clause {
  return worth((context) => (hasShot(context) ? points : 0));
}
