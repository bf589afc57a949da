import { type Pose, RADIANS_PER_DEGREE, TABLE, roundPose, square } from "../../../../shared/geometry/base.ts";
import { LONGEST_RANGE, RANGE_BAND } from "../../../../shared/geometry/measure.ts";
import { findPlaceNear, placementProblem } from "../../../../shared/geometry/placement.ts";
import type { Board, Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { basesAround, damageOn, isInPlay, labelOf } from "../../../../shared/protocol/pieces.ts";
import type { Piece } from "../../../../shared/protocol/prompts.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import { enemiesOf } from "../../../rules/combat/shots.ts";
import { destroyShip } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import { arrive } from "../../../rules/movement.ts";
import { moveTo } from "../../../rules/ships.ts";
import { askWhereToEnter, everythingOnTable, zonesOf } from "../../../rules/timing/entry.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { discardTokens } from "../../../rules/tokens.ts";
import { does, silently, worth } from "../vocabulary/clauses.ts";
import { discardThis } from "../vocabulary/costs.ts";
import { action, card, must } from "../vocabulary/declare.ts";
import { addEffect, effect, endsEffect } from "../vocabulary/effects.ts";
import { POINTS_PER_DAMAGE, attackHint, volleyHint } from "../vocabulary/hints.ts";
import { canBeMoved } from "../vocabulary/maneuvers.ts";

const SEARCH_GRIDS = [20, 4];

type Others = (board: Board, ship: Ship) => Combatant[];

/** Nearest to the Cube on the side that the fleets come from, and facing it if there is room to. */
function suggestReturn(piece: Piece): Pose | undefined {
  const pose = findPlaceNear(piece, { x: CUBE.x - 3 * RANGE_BAND, y: CUBE.y }, SEARCH_GRIDS);
  if (!pose) return undefined;
  const bearing = Math.atan2(CUBE.y - pose.y, CUBE.x - pose.x) / RADIANS_PER_DEGREE;
  const facing = roundPose({ ...pose, heading: bearing });
  // A quarter turn leaves a square base where it was.
  return placementProblem(piece, facing) ? roundPose({ ...pose, heading: 90 * Math.round(bearing / 90) }) : facing;
}

function* comeBack({ game, ship }: Context<unknown>, permission: string, keptFrom: Others): Flow {
  const { board } = game;
  const piece = {
    id: ship.id,
    name: labelOf(ship),
    shape: square(ship.size),
    area: TABLE,
    areaName: "the table",
    gap: LONGEST_RANGE * RANGE_BAND,
    gapName: `Range ${LONGEST_RANGE}`,
    avoid: zonesOf(keptFrom(board, ship)),
    clearOf: zonesOf(basesAround(board, ship)),
  };
  const suggested = suggestReturn({ ...piece, clearOf: everythingOnTable(board) }) ?? suggestReturn(piece);
  if (!suggested) {
    tell(game, ship, "has no place to return to");
    return yield* destroyShip(game, ship, "effect", { isFinal: true });
  }
  const { pose } = yield* askWhereToEnter({
    name: permission,
    seat: ship.seat,
    text: `Return ${labelOf(ship)} to the table`,
    pieces: [piece],
    suggestion: { piece: ship.id, ...suggested },
  });
  if (ship.status !== "absent") return;
  moveTo(ship, pose);
  ship.status = "active";
  game.emit({ type: "shipDeployed", ship: ship.id, to: pose });
  yield* arrive(game, ship);
}

/** Leaving is worth it only to a ship that the Cube would otherwise be likely to destroy. */
function escapeHint(context: Context<unknown>): number {
  const { game, ship } = context;
  const isDoomed = volleyHint(context) >= POINTS_PER_DAMAGE * (ship.hull - damageOn(ship) + ship.shields);
  return (isDoomed && !game.board.timeUp ? 6 : 0) - attackHint(context);
}

/** The ship leaves the table, and returns in the End Phase beyond Range 3 of `keptFrom`. */
function leavesTable(id: string, name: string, keptFrom: Others): Source[] {
  const away = effect(
    `away:${id}`,
    "off the table until the End Phase",
    must(
      "returning",
      silently,
      endsEffect,
      does((use) => comeBack(use, name, keptFrom)),
    ),
  );
  function* leave({ game, ship }: Context<unknown>): Flow {
    yield* discardTokens(game, ship);
    if (!isInPlay(ship)) return;
    ship.status = "absent";
    addEffect(game, ship, away);
  }
  return card(id, away, action(canBeMoved, discardThis, does(leave), worth(escapeHint)));
}

export const absences: readonly Source[] = [
  ...leavesTable("quantum_singularity_71281", "Quantum Singularity", basesAround),
  ...leavesTable("transwarp_conduit_71522", "Transwarp Conduit", enemiesOf),
];
