import { cardById } from "../../../shared/catalog/cards.ts";
import { cardStatus } from "../../../shared/catalog/status.ts";
import type { CardAboard, Ship } from "../../../shared/protocol/board.ts";
import { required } from "../../../shared/required.ts";
import type { Game } from "../game.ts";

export const FACE_DOWN_CARD = {
  id: "",
  name: "Face-down card",
  status: "automated",
  tokens: 0,
  cost: 0,
  worth: 0,
  faceDown: true,
} as const;

export function showCost({ secrets }: Game, card: CardAboard): void {
  card.cost = card.worth = secrets.faceDownCosts[card.uid] ?? 0;
  delete secrets.faceDownCosts[card.uid];
}

export function turnFaceUp(game: Game, ship: Ship, card: CardAboard, { quietly = false } = {}): void {
  const id = required(game.secrets.faceDownCards[card.uid], "face-down card");
  const source = game.book.source("cards", id);
  delete game.secrets.faceDownCards[card.uid];
  showCost(game, card);
  const printed = cardById(id);
  Object.assign(card, {
    id,
    name: printed.name,
    status: cardStatus(printed, !!source),
    tokens: source?.tokens ?? 0,
    faceDown: false,
  });
  if (!quietly) game.emit({ type: "effect", ship: ship.id, text: `turns ${card.name} face up` });
}
