import type { CardAboard, Ship } from "../../../shared/protocol/board.ts";
import type { Flow, Game } from "../game.ts";
import type { CardLoss } from "../timing/moments.ts";
import { openWindow } from "../timing/window.ts";

export function tell(game: Game, ship: Ship, text: string): void {
  game.emit({ type: "effect", ship: ship.id, text });
}

/** Disables, discards or steals cards, as far as nothing protects them. Returns those that it reached. */
export function* loseCards(game: Game, holder: Ship, loss: CardLoss): Flow<CardAboard[]> {
  const { change, by } = loss;
  // A card cannot be disabled twice.
  const isExposed = (card: CardAboard): boolean =>
    holder.cards.includes(card) && (change === "disable" ? card.state === "ready" : card.state !== "discarded");
  loss.cards = loss.cards.filter(isExposed);
  if (loss.cards.length > 0) yield* openWindow(game, "losingCards", holder, loss);
  const lost = loss.cards.filter(isExposed);
  if (lost.length === 0) return lost;

  for (const card of lost) {
    if (change === "disable") {
      card.state = "disabled";
      tell(game, holder, `has ${card.name} disabled`);
    } else if (change === "discard") {
      card.state = "discarded";
      game.emit({ type: "cardDiscarded", ship: holder.id, card: card.id, name: card.name });
    } else {
      holder.cards = holder.cards.filter((other) => other !== card);
      by.ship.cards.push(card);
      delete game.secrets.cardModes[card.uid];
      tell(game, by.ship, `steals ${card.name}`);
    }
  }
  yield* openWindow(game, "cardsChanged", holder, null);
  if (change === "steal") yield* openWindow(game, "cardsChanged", by.ship, null);
  return lost;
}

export function* reenable(game: Game, ship: Ship, cards: readonly CardAboard[]): Flow {
  for (const card of cards.filter(({ state }) => state === "disabled")) {
    card.state = "ready";
    tell(game, ship, `re-enables ${card.name}`);
  }
  yield* openWindow(game, "cardsChanged", ship, null);
}
