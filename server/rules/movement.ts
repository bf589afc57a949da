import type { DialEntry } from "../../shared/catalog/types.ts";
import { BASE_SIZES } from "../../shared/geometry/base.ts";
import { maneuverById } from "../../shared/geometry/maneuver.ts";
import { fly, isOnTable, meetsObstacle } from "../../shared/geometry/movement.ts";
import type { Polygon } from "../../shared/geometry/polygon.ts";
import type { Combatant, Ship } from "../../shared/protocol/board.ts";
import { basesAround, isInPlay, isShip } from "../../shared/protocol/pieces.ts";
import { destroyShip } from "./damage/damage.ts";
import type { Flow, Game } from "./game.ts";
import { strike } from "./obstacles.ts";
import { baseOf, moveTo, poseOf } from "./ships.ts";
import { openWindow } from "./timing/window.ts";
import { gainToken, removeToken } from "./tokens.ts";

const LARGEST_HULL_BRUSHED_ASIDE = 6;

function bumpCostsAction(ship: Ship, bumped: Combatant): boolean {
  return ship.size === BASE_SIZES.standard || !isShip(bumped) || bumped.hull > LARGEST_HULL_BRUSHED_ASIDE;
}

function* travel(game: Game, ship: Ship, entry: DialEntry): Flow {
  const maneuver = maneuverById(entry.maneuver);
  const start = baseOf(ship);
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

  const touches = (outline: Polygon): boolean => meetsObstacle(start, maneuver, move, outline);
  // One roll for the maneuver, however many obstacles it touches. A token that a card laid follows that card.
  const obstacle = game.board.obstacles.find(({ card, outline }) => card === undefined && touches(outline));
  if (obstacle || bumped.length > 0) {
    const overlap = {
      bumped,
      metObstacle: !!obstacle,
      losesAction: bumped.some((other) => bumpCostsAction(ship, other)),
    };
    yield* openWindow(game, "overlapped", ship, overlap);
    if (overlap.losesAction) ship.turn.stopped = true;
  }
  if (obstacle && isInPlay(ship)) yield* strike(game, ship, obstacle, { kind: "obstacle", dice: 1 });
  yield* openWindow(game, "travelled", ship, { start, entry, touches });
}

/** Moves a ship, resolves whatever it runs into, and checks its power. */
export function* performManeuver(game: Game, ship: Ship, entry: DialEntry): Flow {
  ship.turn.flown.push({ maneuver: entry.maneuver, color: entry.color });
  if (entry.maneuver !== "stop-0") yield* travel(game, ship, entry);
  if (!isInPlay(ship)) return;
  if (entry.color === "red") yield* gainToken(game, ship, "auxiliaryPower");
  if (entry.color === "green") removeToken(game, ship, "auxiliaryPower");
  yield* openWindow(game, "powerChecked", ship, entry);
}
