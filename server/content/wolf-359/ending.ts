import type { Board, EndReason } from "../../../shared/protocol/board.ts";
import { battlePointsFor } from "../../../shared/protocol/cube.ts";
import { seatsStillPlaying, sideOf } from "../../../shared/protocol/pieces.ts";
import { required } from "../../../shared/required.ts";
import { showCost } from "../../rules/cards/face-down.ts";
import { throwDice } from "../../rules/chance.ts";
import { removeShip } from "../../rules/damage/damage.ts";
import type { Game } from "../../rules/game.ts";
import type { ScenarioSignal } from "../../rules/ruleset.ts";

const ROLL_OFF = { die: "attack", count: 5, reason: "rollOff" } as const;

function noShipsRemain(board: Board): boolean {
  return board.ships.every((ship) => ship.status === "destroyed");
}

function finishNext({ agenda }: Game): void {
  agenda.splice(0, agenda.length, { name: "finish" });
}

export function checkClock(game: Game): void {
  if (game.board.timeUp) finishNext(game);
}

/** Between steps, so that whatever a ship does as it dies is scored first. */
export function endWithLastShip(game: Game): void {
  if (game.board.phase !== "finished" && noShipsRemain(game.board)) finishNext(game);
}

function leaders(seats: readonly number[], measure: (seat: number) => number): number[] {
  const measures = seats.map(measure);
  return seats.filter((_, index) => measures[index] === Math.max(...measures));
}

/** A player who conceded loses whatever the score. A draw goes to the most Battle Stations on five dice. */
function findWinner(game: Game): number {
  let level = leaders(seatsStillPlaying(game.board), (seat) => sideOf(game.board, seat).score);
  while (level.length > 1) {
    level = leaders(
      level,
      (seat) => throwDice(game, ROLL_OFF, seat, null).filter((face) => face === "battleStations").length,
    );
  }
  return required(level[0], "winner");
}

function endReason(board: Board): EndReason {
  if (seatsStillPlaying(board).length === 1) return "concession";
  return noShipsRemain(board) ? "noShips" : "time";
}

export function finish(game: Game): void {
  const { board } = game;
  const winner = findWinner(game);
  const scores = board.sides.map(({ score }) => score);
  const battlePoints = battlePointsFor(scores, winner);
  for (const [seat, points] of battlePoints.entries()) sideOf(board, seat).battlePoints = points;
  board.phase = "finished";
  board.winner = winner;
  board.attacks = [];
  // An event counts them towards Fleet Points.
  for (const card of board.ships.flatMap(({ cards }) => cards)) if (card.faceDown) showCost(game, card);
  game.emit({ type: "matchEnded", scores, winner, battlePoints, reason: endReason(board) });
}

export function signalProblem({ board }: Game, signal: ScenarioSignal): string | undefined {
  if (board.phase === "finished") return "The match is over.";
  if (signal.type === "timeUp") return board.timeUp ? "Time is already up." : undefined;
  const playing = seatsStillPlaying(board);
  if (!playing.includes(signal.seat)) return "You have already conceded.";
  if (signal.type === "stop") return playing.length > 1 ? "Only the last player left may end the match." : undefined;
  return playing.length > 1 ? undefined : "You are the last player left, so end the match instead.";
}

/** The last player left may play on for the margin, so conceding cannot deny a skunk. */
export function applySignal(game: Game, signal: ScenarioSignal): "continue" | "abandonStep" {
  const { board } = game;
  if (signal.type === "timeUp") {
    board.timeUp = true;
    game.emit({ type: "timeExpired", round: board.round });
    return "continue";
  }
  if (signal.type === "concede") {
    sideOf(board, signal.seat).conceded = true;
    game.emit({ type: "seatConceded", seat: signal.seat });
    for (const ship of board.ships) {
      if (ship.seat === signal.seat && ship.status !== "destroyed") removeShip(game, ship, "conceded");
    }
    if (!noShipsRemain(board)) return "continue";
  }
  finishNext(game);
  return "abandonStep";
}
