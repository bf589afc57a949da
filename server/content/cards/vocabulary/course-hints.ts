import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { type Pose, offsetPose } from "../../../../shared/geometry/base.ts";
import { maneuverById } from "../../../../shared/geometry/maneuver.ts";
import { RANGE_BAND, measureInArc } from "../../../../shared/geometry/measure.ts";
import { fly, isOnTable, meetsObstacle } from "../../../../shared/geometry/movement.ts";
import { distanceBetween } from "../../../../shared/geometry/polygon.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { basesAround } from "../../../../shared/protocol/pieces.ts";
import { baseOf } from "../../../rules/ships.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { POINTS_PER_ATTACK_DIE } from "./hints.ts";

const POINTS_PER_MILLIMETRE = 0.005;
const LOSS_OF_SHIP = 20;
const FACING_THE_EDGE = 4;
const COLOR_VALUE = { red: -0.6, white: 0, green: 0 };

/** What the ship would gain by standing there instead of where it is. */
export function positionHint(ship: Ship, pose: Pose): number {
  const valueAt = (at: Pose): number => {
    const base = { ...at, size: ship.size };
    if (!isOnTable(base)) return -LOSS_OF_SHIP;
    const range = ship.turn.holdsFire ? undefined : measureInArc(base, ship.arc, CUBE)?.range;
    const shot = range === undefined ? 0 : (ship.weapon + Number(range === 1)) * POINTS_PER_ATTACK_DIE + 1;
    const hasRoom = isOnTable({ ...base, ...offsetPose(base, RANGE_BAND, 0, 0) });
    return shot - distanceBetween(base, CUBE) * POINTS_PER_MILLIMETRE - (hasRoom ? 0 : FACING_THE_EDGE);
  };
  return valueAt(pose) - valueAt(baseOf(ship));
}

/** What the best of these maneuvers would gain. */
export function courseHint(
  { game, ship }: Pick<Context<unknown>, "game" | "ship">,
  entries: readonly DialEntry[],
): number {
  const [start, blockers] = [baseOf(ship), basesAround(game.board, ship)];
  const gains = entries.map((entry) => {
    const maneuver = maneuverById(entry.maneuver);
    const move = fly(start, maneuver, blockers);
    const hitsToken = game.board.obstacles.some(({ outline }) => meetsObstacle(start, maneuver, move, outline));
    return (
      positionHint(ship, move.end) + COLOR_VALUE[entry.color] - Number(move.bumped.length > 0) - 1.5 * Number(hitsToken)
    );
  });
  return Math.max(-LOSS_OF_SHIP, ...gains);
}
