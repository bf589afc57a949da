import type { DialEntry } from "../../shared/catalog/types.ts";
import { BASE_SIZES } from "../../shared/geometry/base.ts";
import { maneuverById } from "../../shared/geometry/maneuver.ts";
import { fly, isOnTable, meetsObstacle } from "../../shared/geometry/movement.ts";
import type { Combatant, Obstacle, Ship } from "../../shared/protocol/board.ts";
import { basesAround, isInPlay, isShip } from "../../shared/protocol/pieces.ts";
import { rollOneAttackDie } from "./chance.ts";
import { destroyShip, sufferDamage } from "./damage/damage.ts";
import type { Flow, Game } from "./game.ts";
import { changeAuxiliaryPower, moveTo, poseOf } from "./ships.ts";
import { meetHazard } from "./timing/hazard.ts";
import { openWindow } from "./timing/window.ts";

const LARGEST_HULL_BRUSHED_ASIDE = 6;
const POWER_CHANGE = { red: 1, white: 0, green: -1 } as const;

function bumpCostsAction(ship: Ship, bumped: Combatant): boolean {
  return ship.size === BASE_SIZES.standard || !isShip(bumped) || bumped.hull > LARGEST_HULL_BRUSHED_ASIDE;
}

function strikeObstacle(game: Game, ship: Ship, { id, name }: Obstacle): Flow {
  return meetHazard(game, ship, {
    id,
    name,
    stopsShip: true,
    *effect(): Flow {
      const face = yield* rollOneAttackDie(game, ship, "obstacle");
      yield* sufferDamage(game, ship, { hits: Number(face === "hit"), crits: Number(face === "crit") }, "obstacle");
    },
  });
}

/** Moves a ship, resolves whatever it runs into, and checks its power. */
export function* performManeuver(game: Game, ship: Ship, entry: DialEntry): Flow {
  const maneuver = maneuverById(entry.maneuver);
  const start = { x: ship.x, y: ship.y, heading: ship.heading, size: ship.size };
  const move = fly(start, maneuver, basesAround(game.board, ship));
  const { end, bumped } = move;
  moveTo(ship, end);
  game.emit({
    type: "shipMoved",
    ship: ship.id,
    maneuver: entry.maneuver,
    from: poseOf(start),
    to: poseOf(end),
    bumped: bumped.map(({ id }) => id),
  });
  if (!isOnTable(end)) return yield* destroyShip(game, ship, "fled");

  if (bumped.some((other) => bumpCostsAction(ship, other))) ship.turn.stopped = true;
  // One roll for the maneuver, however many obstacles it touches.
  const obstacle = game.board.obstacles.find(({ outline }) => meetsObstacle(start, maneuver, move, outline));
  if (obstacle || bumped.length > 0) yield* openWindow(game, "overlapped", ship, { bumped, metObstacle: !!obstacle });
  if (obstacle && isInPlay(ship)) yield* strikeObstacle(game, ship, obstacle);
  if (!isInPlay(ship)) return;

  changeAuxiliaryPower(game, ship, POWER_CHANGE[entry.color]);
  yield* openWindow(game, "powerChecked", ship, entry);
}
