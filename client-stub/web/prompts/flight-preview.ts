import { type Base, type Pose, outlineOf } from "../../../shared/geometry/base.ts";
import { type ManeuverId, maneuverById } from "../../../shared/geometry/maneuver.ts";
import { fly, isOnTable, meetsObstacle } from "../../../shared/geometry/movement.ts";
import { fullTravel, poseAfter } from "../../../shared/geometry/template.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { overlaps } from "../../../shared/geometry/polygon.ts";

export interface Flight {
  readonly end: Base;
  readonly path: readonly Pose[];
  readonly warning: string | undefined;
}

const PATH_STEPS = 12;

/** Where a maneuver ends. Other ships will have moved by then, so only the Cube and the obstacles count. */
export function flightOf(ship: Ship, id: ManeuverId, board: Board): Flight {
  const maneuver = maneuverById(id);
  const move = fly(ship, maneuver, board.npcs);
  const obstacle = board.obstacles.find(({ outline }) => meetsObstacle(ship, maneuver, move, outline));
  const [bumped] = move.bumped;
  const travel = bumped ? move.templateUsed : fullTravel(ship, maneuver);
  const path = Array.from({ length: PATH_STEPS + 1 }, (_, step) =>
    poseAfter(ship, maneuver, (travel * step) / PATH_STEPS),
  );
  const warning = isOnTable(move.end)
    ? ((obstacle && `Runs into ${obstacle.name}`) ?? (bumped && `Bumps ${bumped.name}`))
    : "Flies off the table and is lost";
  return { end: move.end, path, warning };
}

export function endsOnAnother(flight: Flight, flights: readonly Flight[]): boolean {
  return flights.some((other) => other !== flight && overlaps(outlineOf(flight.end), outlineOf(other.end)));
}
