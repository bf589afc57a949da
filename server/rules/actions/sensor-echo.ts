import { TABLE, outlineOf, square } from "../../../shared/geometry/base.ts";
import { type Echo, echoPose, longestSlide } from "../../../shared/geometry/echo.ts";
import { type Placement, outwards, placementProblem } from "../../../shared/geometry/placement.ts";
import { overlaps } from "../../../shared/geometry/polygon.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { labelOf } from "../../../shared/protocol/pieces.ts";
import { ask } from "../ask.ts";
import type { Flow, Game } from "../game.ts";
import { baseOf, moveTo, poseOf } from "../ships.ts";
import { everythingOnTable } from "../timing/entry.ts";
import { modified } from "../timing/modifiers.ts";
import { openWindow } from "../timing/window.ts";

const SLIDE_STEP = 0.5;
const USUAL_SPEEDS = [1, 2];

export function echoSpeedsOf(game: Game, ship: Ship): readonly number[] {
  return modified(game, "echoSpeeds", ship, null, USUAL_SPEEDS);
}

function landingRules(board: Board, ship: Ship): Placement {
  return {
    shape: square(ship.size),
    area: TABLE,
    areaName: "the table",
    gap: 0,
    avoid: everythingOnTable(board, ship),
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

export function canEcho(game: Game, ship: Ship, speeds: readonly number[]): boolean {
  return (
    modified(game, "mayBeMoved", ship, null, true) &&
    !openLanes(ship, landingRules(game.board, ship), speeds).next().done
  );
}

export function* pickEcho(game: Game, ship: Ship, speeds: readonly number[]): Flow<Echo | null> {
  const placement = landingRules(game.board, ship);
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
  const [start, to] = [baseOf(ship), echoPose(ship, chosen)];
  moveTo(ship, to);
  game.emit({ type: "shipMoved", ship: ship.id, maneuver: null, from: poseOf(start), to, bumped: [] });
  yield* openWindow(game, "travelled", ship, {
    start,
    entry: undefined,
    touches: (shape) => overlaps(outlineOf(ship), shape),
  });
}
