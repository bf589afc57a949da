import { cardById, shipCardById } from "../../../shared/catalog/cards.ts";
import { ruleOf } from "../../../shared/fleet/cards/index.ts";
import { loadout } from "../../../shared/fleet/loadout.ts";
import type { CardAboard, Ship } from "../../../shared/protocol/board.ts";
import type { Flow, Game } from "../game.ts";
import type { CardLoss } from "../timing/moments.ts";
import { openWindow } from "../timing/window.ts";

export function tell(game: Game, ship: Ship, text: string): void {
  game.emit({ type: "effect", ship: ship.id, text });
}

/** What a card's printed limit asks for that the ship cannot give it. Slots are no such limit. */
export function brokenLimit(ship: Ship, id: string): string | undefined {
  const { needs = [], onePerShip } = ruleOf(cardById(id));
  const aboard = ship.cards.filter(
    ({ type, state, faceDown }) => type !== "ship" && state !== "discarded" && !faceDown,
  );
  if (onePerShip && aboard.some((card) => card.id === id)) return "a ship that has no other";
  const carrier = loadout(
    shipCardById(ship.card),
    aboard.map((card) => cardById(card.id)),
  );
  return needs.find(({ holds }) => !holds(carrier))?.wording;
}

function discard(game: Game, holder: Ship, card: CardAboard): void {
  card.state = "discarded";
  game.emit({ type: "cardDiscarded", ship: holder.id, card: card.id, name: card.name });
}

function steal(game: Game, holder: Ship, card: CardAboard, thief: Ship): void {
  const need = brokenLimit(thief, card.id);
  holder.cards = holder.cards.filter((other) => other !== card);
  thief.cards.push(card);
  delete game.secrets.cardModes[card.uid];
  tell(game, thief, `steals ${card.name}${need ? `, which needs ${need}` : ""}`);
  if (need) discard(game, thief, card);
}

/** Disables, discards or steals cards, as far as nothing protects them. Returns those that it reached. */
export function* loseCards(game: Game, holder: Ship, loss: CardLoss): Flow<CardAboard[]> {
  const { change, by } = loss;
  // A card cannot be disabled twice.
  const isExposed = (card: CardAboard): boolean =>
    holder.cards.includes(card) && (change === "disable" ? card.state === "ready" : card.state !== "discarded");
  loss.cards = loss.cards.filter(isExposed);
  if (loss.cards.length > 0 && !loss.isFinal) yield* openWindow(game, "losingCards", holder, loss);
  const lost = change === "steal" && by.ship.status === "destroyed" ? [] : loss.cards.filter(isExposed);
  if (lost.length === 0) return lost;

  for (const card of lost) {
    if (change !== "disable" && !(by.ship === holder && by.copy === card)) {
      card.worth = 0;
      delete game.secrets.faceDownCosts[card.uid];
    }
    if (change === "discard") discard(game, holder, card);
    else if (change === "steal") steal(game, holder, card, by.ship);
    else {
      card.state = "disabled";
      tell(game, holder, `has ${card.name} disabled`);
    }
  }
  yield* openWindow(game, "cardsLost", holder, { ...loss, cards: lost });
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

/** For a card that is new to the match. */
export function freshUid({ board }: Game): number {
  return 1 + Math.max(...[...board.sides, ...board.ships].flatMap(({ cards }) => cards.map(({ uid }) => uid)));
}
