import { square } from "../../../shared/geometry/base.ts";
import { findPlace } from "../../../shared/geometry/placement.ts";
import type { Box } from "../../../shared/geometry/polygon.ts";
import { labelOf, shipById } from "../../../shared/protocol/pieces.ts";
import type { Piece, PlacePrompt } from "../../../shared/protocol/prompts.ts";
import type { Ship } from "../../../shared/protocol/board.ts";
import type { Flow, Game, Step } from "../game.ts";
import { moveTo } from "../ships.ts";
import { askWhereToEnter, everythingOnTable } from "../timing/entry.ts";
import { queueTheRest, shipsOfStep } from "./order.ts";

const SPACE_BETWEEN_SHIPS = 20;

/** If no place is left for a ship, the area deepens by one base for it. */
function roomFor(
  ship: Ship,
  startingArea: Box,
  avoid: Piece["avoid"],
): { piece: Piece; suggestion: PlacePrompt["default"] } {
  const [id, name, shape] = [ship.id, labelOf(ship), square(ship.size)];
  let fullUpTo = startingArea.west;
  // A base too big for the area may overhang it, as long as it touches the home edge.
  for (let depth = Math.max(startingArea.east, ship.size); ; depth += ship.size) {
    const piece = {
      id,
      name,
      shape,
      area: { ...startingArea, east: depth },
      areaName: "the starting area",
      gap: 0,
      avoid,
    };
    const pose = findPlace({ ...piece, area: { ...piece.area, west: fullUpTo } }, ship.size + SPACE_BETWEEN_SHIPS);
    if (pose) return { piece, suggestion: { piece: id, ...pose } };
    fullUpTo = depth - ship.size;
  }
}

/** Deploys one ship of the step's group in an area along the west edge. */
export function* deployShip(game: Game, step: Step, startingArea: Box): Flow {
  const group = shipsOfStep(game.board, step, "reserve");
  const [first, ...others] = group;
  if (!first) return;
  const avoid = everythingOnTable(game.board);
  const { piece: firstPiece, suggestion } = roomFor(first, startingArea, avoid);
  const otherPieces = others.map((ship) =>
    ship.size === first.size
      ? { ...firstPiece, id: ship.id, name: labelOf(ship) }
      : roomFor(ship, startingArea, avoid).piece,
  );
  const { piece, pose } = yield* askWhereToEnter({
    name: "Deployment",
    seat: first.seat,
    text: "Deploy a ship in the starting area",
    pieces: [firstPiece, ...otherPieces],
    suggestion,
  });
  queueTheRest(game, step, group, piece.id);
  const ship = shipById(game.board, piece.id);
  if (ship.status !== "reserve") return;
  moveTo(ship, pose);
  ship.status = "active";
  game.emit({ type: "shipDeployed", ship: ship.id, to: pose });
}
