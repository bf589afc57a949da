import { TABLE, square } from "../../../shared/geometry/base.ts";
import { type Echo, echoPose, longestSlide } from "../../../shared/geometry/echo.ts";
import { type Placement, outwards, placementProblem } from "../../../shared/geometry/placement.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { labelOf } from "../../../shared/protocol/pieces.ts";
import { ask } from "../ask.ts";
import type { Flow } from "../game.ts";
import { moveTo, poseOf } from "../ships.ts";
import { everythingOnTable } from "../timing/entry.ts";
import type { Context, Use } from "../timing/source.ts";

const SLIDE_STEP = 0.5;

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
function openLanes(ship: Ship, placement: Placement): Echo[] {
  const lanes: Echo[] = [];
  for (const side of ["left", "right"] as const) {
    for (const speed of [1, 2]) {
      const slide = outwards(longestSlide(ship), SLIDE_STEP).find(
        (offset) => !placementProblem(placement, echoPose(ship, { side, speed, slide: offset })),
      );
      if (slide !== undefined) lanes.push({ side, speed, slide });
    }
  }
  return lanes;
}

export function canEcho({ game, ship }: Context<unknown>): boolean {
  return ship.cloak !== "none" && openLanes(ship, landingRules(game.board, ship)).length > 0;
}

export function* pickEcho({ game, ship }: Context<unknown>): Flow<Echo | null> {
  const placement = landingRules(game.board, ship);
  const lanes = openLanes(ship, placement);
  return yield* ask({
    kind: "echo",
    seat: ship.seat,
    ship: ship.id,
    text: `${labelOf(ship)}: sensor echo to where?`,
    start: { ...poseOf(ship), size: ship.size },
    lanes,
    placement,
    default: lanes[0] ?? null,
  });
}

export function echo({ game, ship, choice }: Use<unknown, Echo>): void {
  const [from, to] = [poseOf(ship), echoPose(ship, choice)];
  moveTo(ship, to);
  game.emit({ type: "shipMoved", ship: ship.id, maneuver: null, from, to, bumped: [] });
}
