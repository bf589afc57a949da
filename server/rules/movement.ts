import type { DialEntry } from "../../shared/catalog/types.ts";
import { BASE_SIZES, type Pose, outlineOf } from "../../shared/geometry/base.ts";
import { type ManeuverId, maneuverById } from "../../shared/geometry/maneuver.ts";
import { fly, isOnTable, meetsObstacle } from "../../shared/geometry/movement.ts";
import { type Polygon, overlaps } from "../../shared/geometry/polygon.ts";
import type { Combatant, Ship } from "../../shared/protocol/board.ts";
import { basesAround, isInPlay, isShip } from "../../shared/protocol/pieces.ts";
import { destroyShip } from "./damage/damage.ts";
import type { Flow, Game } from "./game.ts";
import { isObstacleTo, strike } from "./obstacles.ts";
import { baseOf, moveTo, poseOf } from "./ships.ts";
import { modified } from "./timing/modifiers.ts";
import type { Travel } from "./timing/moments.ts";
import { openWindow } from "./timing/window.ts";
import { gainToken, removeToken } from "./tokens.ts";

const LARGEST_HULL_BRUSHED_ASIDE = 6;

function bumpCostsAction(ship: Ship, bumped: Combatant): boolean {
  return ship.size === BASE_SIZES.standard || !isShip(bumped) || bumped.hull > LARGEST_HULL_BRUSHED_ASIDE;
}

function* meetWhatIsThere(game: Game, ship: Ship, path: Travel, bumped: readonly Combatant[]): Flow {
  const obstacles = game.board.obstacles.filter((each) => path.touches(each.outline) && isObstacleTo(game, ship, each));
  if ((obstacles.length > 0 || bumped.length > 0) && modified(game, "mindsOverlaps", ship, null, true)) {
    const losesAction = bumped.some((other) => bumpCostsAction(ship, other));
    const overlap = { bumped, metObstacle: obstacles.length > 0, losesAction };
    yield* openWindow(game, "overlapped", ship, overlap);
    if (overlap.losesAction) ship.turn.stopped = true;
  }
  // One roll for the move, however many obstacles it touches. A token that a card laid follows that card.
  const obstacle = obstacles.find(({ card }) => card === undefined);
  if (obstacle && isInPlay(ship)) yield* strike(game, ship, obstacle, { kind: "obstacle", dice: 1 });
  if (isInPlay(ship)) yield* openWindow(game, "travelled", ship, path);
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
  yield* meetWhatIsThere(game, ship, { start, entry, touches }, bumped);
}

/** For a ship that has been put down where it stands, with no template behind it. */
export function arrive(game: Game, ship: Ship, start = baseOf(ship)): Flow {
  const outline = outlineOf(ship);
  return meetWhatIsThere(game, ship, { start, entry: undefined, touches: (shape) => overlaps(outline, shape) }, []);
}

/** A move that is no maneuver. The log shows it as `shownAs`, or with null as a sensor echo. */
export function reposition(game: Game, ship: Ship, to: Pose, shownAs: ManeuverId | null): Flow {
  const start = baseOf(ship);
  moveTo(ship, to);
  game.emit({ type: "shipMoved", ship: ship.id, maneuver: shownAs, from: poseOf(start), to: poseOf(to), bumped: [] });
  return arrive(game, ship, start);
}

/** Moves a ship, resolves whatever it runs into, and checks its power. */
export function* performManeuver(game: Game, ship: Ship, entry: DialEntry): Flow {
  if (!isInPlay(ship)) return;
  ship.turn.flown.push({ maneuver: entry.maneuver, color: entry.color });
  if (entry.maneuver !== "stop-0") yield* travel(game, ship, entry);
  if (!isInPlay(ship)) return;
  if (entry.color === "red") yield* gainToken(game, ship, "auxiliaryPower");
  if (entry.color === "green") removeToken(game, ship, "auxiliaryPower");
  yield* openWindow(game, "powerChecked", ship, entry);
}
