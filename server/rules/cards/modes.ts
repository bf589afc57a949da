import type { Board, CardAboard } from "../../../shared/protocol/board.ts";
import { sideOf } from "../../../shared/protocol/pieces.ts";
import type { Signal } from "../../../shared/protocol/prompts.ts";
import type { Game } from "../game.ts";

type ModeSignal = Extract<Signal, { type: "setCardMode" }>;

export function cardsOfSeat(board: Board, seat: number): CardAboard[] {
  return [sideOf(board, seat), ...board.ships.filter((ship) => ship.seat === seat)].flatMap(({ cards }) => cards);
}

export function cardModeProblem({ board }: Game, { seat, card }: ModeSignal): string | undefined {
  if (board.phase === "finished") return "The match is over.";
  return cardsOfSeat(board, seat).some(({ uid }) => uid === card) ? undefined : "That card is not yours.";
}

export function setCardMode({ secrets }: Game, { card, mode }: ModeSignal): "continue" {
  if (mode === "ask") delete secrets.cardModes[card];
  else secrets.cardModes[card] = mode;
  return "continue";
}
