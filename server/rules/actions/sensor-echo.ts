import { TABLE, square } from "../../../shared/geometry/base.ts";
import { type Echo, echoPose, longestSlide } from "../../../shared/geometry/echo.ts";
import { type Placement, outwards, placementProblem } from "../../../shared/geometry/placement.ts";
import type { Ship } from "../../../shared/protocol/board.ts";
import { basesAround, isInPlay, labelOf } from "../../../shared/protocol/pieces.ts";
import { ask } from "../ask.ts";
import type { Flow, Game } from "../game.ts";
import { reposition } from "../movement.ts";
import { isObstacleTo } from "../obstacles.ts";
import { baseOf } from "../ships.ts";
import { zonesOf } from "../timing/entry.ts";
import { modified } from "../timing/modifiers.ts";
import { openWindow } from "../timing/window.ts";

const SLIDE_STEP = 0.5;
const USUAL_SPEEDS = [1, 2];

export function echoSpeedsOf(game: Game, ship: Ship): readonly number[] {
  return modified(game, "echoSpeeds", ship, null, USUAL_SPEEDS);
}

/** Where a ship may end when it is moved without a maneuver. */
export function landingRules(game: Game, ship: Ship): Placement {
  const obstacles = game.board.obstacles.filter((token) => isObstacleTo(game, ship, token));
  return {
    shape: square(ship.size),
    area: TABLE,
    areaName: "the table",
    gap: 0,
    avoid: zonesOf([...basesAround(game.board, ship), ...obstacles]),
  };
}

/** The legal echo with the least slide, for each side and template that has one. */
function* openLanes(ship: Ship, placement: Placement, speeds: readonly number[]): Generator<Echo> {
  for (const side of ["left", "right"] as const) {
    for (const speed of speeds) {
      const slide = outwards(longestSlide(ship), SLIDE_STEP).find(
        (offset) => !placementProblem(placement, echoPose(ship, { side, speed, slide: offset })),
      );
      if (slide !== undefined) yield { side, speed, slide };
    }
  }
}

/** The echo that a prompt suggests, if the ship can make any. */
export function suggestedEcho(game: Game, ship: Ship, speeds: readonly number[]): Echo | undefined {
  if (!modified(game, "mayBeMoved", ship, null, true)) return undefined;
  const [first] = openLanes(ship, landingRules(game, ship), speeds);
  return first;
}

export function canEcho(game: Game, ship: Ship, speeds: readonly number[]): boolean {
  return suggestedEcho(game, ship, speeds) !== undefined;
}

export function* pickEcho(game: Game, ship: Ship, speeds: readonly number[]): Flow<Echo | null> {
  const placement = landingRules(game, ship);
  const lanes = [...openLanes(ship, placement, speeds)];
  return yield* ask({
    kind: "echo",
    seat: ship.seat,
    ship: ship.id,
    text: `${labelOf(ship)}: sensor echo to where?`,
    start: baseOf(ship),
    lanes,
    placement,
    default: lanes[0] ?? null,
  });
}

export function* echo(game: Game, ship: Ship, chosen: Echo): Flow {
  if (!isInPlay(ship)) return;
  yield* reposition(game, ship, echoPose(ship, chosen), null);
  if (isInPlay(ship)) yield* openWindow(game, "echoed", ship, null);
}
