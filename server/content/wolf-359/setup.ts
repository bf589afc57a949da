import type { Fleet } from "../../../shared/fleet/fleet.ts";
import { INCH, TABLE, place, roundLength } from "../../../shared/geometry/base.ts";
import { findPlace } from "../../../shared/geometry/placement.ts";
import type { Polygon } from "../../../shared/geometry/polygon.ts";
import { CUBE, STARTING_DEPTH } from "../../../shared/protocol/cube.ts";
import type { Outline } from "../../../shared/protocol/events.ts";
import { colorOf, seatsStillPlaying, sideOf } from "../../../shared/protocol/pieces.ts";
import { required } from "../../../shared/required.ts";
import { freshDeck } from "../../rules/damage/deck.ts";
import { type Flow, type Game, type State, type Step, doNext } from "../../rules/game.ts";
import { deployShip } from "../../rules/phases/deployment.ts";
import { turnsInOrder } from "../../rules/phases/order.ts";
import { FIRST_STEP } from "../../rules/ruleset.ts";
import { createShip } from "../../rules/ships.ts";
import { askWhereToEnter, everythingOnTable } from "../../rules/timing/entry.ts";
import { dealFleets } from "../cards/deal.ts";
import { WRECKS } from "./wrecks.ts";

const WRECK_GAP = 4 * INCH;
const STARTING_AREA = { ...TABLE, east: STARTING_DEPTH };

/** The table before any wreck is placed. The nth fleet takes seat n. */
export function initialState(fleets: readonly Fleet[]): State {
  const hidden = { faceDownCards: {}, faceDownCosts: {} };
  const dealt = dealFleets(fleets, hidden);
  return {
    board: {
      round: 0,
      phase: "setup",
      timeUp: false,
      sides: dealt.map(({ total, cards }, seat) => ({
        fleetName: fleets[seat]?.name ?? "",
        fleetTotal: total,
        initiative: 0,
        score: 0,
        conceded: false,
        battlePoints: 0,
        cards,
      })),
      ships: dealt.flatMap(({ ships }, seat) =>
        ships.map((cards, index) => createShip(`${colorOf(seat).toLowerCase()}-${index + 1}`, seat, cards)),
      ),
      npcs: [{ ...CUBE }],
      obstacles: [],
      attacks: [],
      winner: -1,
    },
    secrets: { dials: {}, decks: fleets.map(freshDeck), faceDownDamage: {}, ...hidden, cardModes: {} },
    agenda: [FIRST_STEP],
  };
}

export function asPairs(outline: Polygon): Outline {
  return outline.map(({ x, y }) => [x, y]);
}

/** The seats take turns in order of initiative, each placing whichever wreck it likes. */
export function* placeWreck(game: Game): Flow {
  const { board } = game;
  const seats = seatsStillPlaying(board).sort((a, b) => sideOf(board, a).initiative - sideOf(board, b).initiative);
  const seat = required(seats[board.obstacles.length % seats.length], "seat");
  const avoid = everythingOnTable(board);
  const pieces = WRECKS.filter(({ id }) => !board.obstacles.some((placed) => placed.id === id)).map(
    ({ id, name, shape }) => ({ id, name, shape, area: TABLE, areaName: "the table", gap: WRECK_GAP, avoid }),
  );
  const first = required(pieces[0], "wreck");
  // The suggestion goes between the fleets and the Cube, where a wreck matters.
  const approach = { ...TABLE, east: CUBE.x - CUBE.size / 2 - WRECK_GAP - 1 };
  const suggested = findPlace({ ...first, area: approach }, 2 * WRECK_GAP) ?? findPlace(first, WRECK_GAP);
  const { piece, pose } = yield* askWhereToEnter({
    name: "Wreck placement",
    seat,
    text: 'Place a wreck more than 4" from the Cube and the other wrecks',
    pieces,
    suggestion: { piece: first.id, ...required(suggested, "place for a wreck") },
  });
  const outline = place(piece.shape, pose).map(({ x, y }) => ({ x: roundLength(x), y: roundLength(y) }));
  board.obstacles.push({ id: piece.id, name: piece.name, outline });
  game.emit({ type: "wreckPlaced", seat, wreck: piece.id, name: piece.name, outline: asPairs(outline) });
}

export function startDeployment(game: Game): void {
  doNext(game, ...turnsInOrder(game.board, "deploy", game.board.ships));
}

export function deploy(game: Game, step: Step): Flow {
  return deployShip(game, step, STARTING_AREA);
}
