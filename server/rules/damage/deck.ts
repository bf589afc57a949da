import type { Copy, Ship } from "../../../shared/protocol/board.ts";
import { DAMAGE_DECK, type DamageCardId, damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import type { Option } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import type { DamageDeck, Game } from "../game.ts";

const FULL_DECK = Object.entries(DAMAGE_DECK).flatMap(([id, { copies }]) =>
  Array<DamageCardId>(copies).fill(id as DamageCardId),
);

export function freshDeck(): DamageDeck {
  return { cards: [...FULL_DECK], discards: [] };
}

function deckOf(game: Game, ship: Ship): DamageDeck {
  return required(game.secrets.decks[ship.seat], "damage deck");
}

function faceDownPile(game: Game, ship: Ship): DamageCardId[] {
  return (game.secrets.faceDownDamage[ship.id] ??= []);
}

function drawCard(game: Game, ship: Ship): DamageCardId {
  const deck = deckOf(game, ship);
  if (deck.cards.length === 0) deck.cards = deck.discards.splice(0);
  // A fleet with more hull than the deck has cards opens a second deck.
  if (deck.cards.length === 0) deck.cards = [...FULL_DECK];
  return required(deck.cards.splice(game.draw(deck.cards.length, `deck ${ship.seat}`), 1)[0], "damage card");
}

export function dealFaceDown(game: Game, ship: Ship): void {
  const draw = game.nextDraw();
  faceDownPile(game, ship).push(drawCard(game, ship));
  ship.faceDownDamage++;
  game.emit({ type: "damageCardDealt", ship: ship.id, card: null, draw });
}

export function dealFaceUp(game: Game, ship: Ship): Copy {
  const draw = game.nextDraw();
  const copy = { id: drawCard(game, ship), round: game.board.round };
  ship.criticals.push(copy);
  game.emit({ type: "damageCardDealt", ship: ship.id, card: copy.id, draw });
  return copy;
}

/** Its effect ends, but it still counts as damage. */
export function turnFaceDown(game: Game, ship: Ship, copy: Copy): void {
  if (!ship.criticals.includes(copy)) return;
  ship.criticals = ship.criticals.filter((other) => other !== copy);
  faceDownPile(game, ship).push(copy.id as DamageCardId);
  ship.faceDownDamage++;
  game.emit({ type: "damageCardTurnedDown", ship: ship.id, card: copy.id });
}

/** Discards the given face-up card, or else a face-down one. */
export function repairDamageCard(game: Game, ship: Ship, faceUp?: Copy): void {
  if (faceUp) ship.criticals = ship.criticals.filter((other) => other !== faceUp);
  else ship.faceDownDamage--;
  const card = faceUp ? (faceUp.id as DamageCardId) : faceDownPile(game, ship).pop();
  deckOf(game, ship).discards.push(required(card, "damage card"));
}

export function discardAllDamage(game: Game, ship: Ship): void {
  for (const copy of ship.criticals) repairDamageCard(game, ship, copy);
  while (ship.faceDownDamage > 0) repairDamageCard(game, ship);
}

/** The ids are those of the face-up cards, and "faceDown". */
export function repairableCards(ship: Ship): Option[] {
  const faceUp = [...new Set(ship.criticals.map(({ id }) => id))].map((id) => ({
    id,
    label: damageCardFacts(id).name,
  }));
  return ship.faceDownDamage > 0 ? [...faceUp, { id: "faceDown", label: "a face-down card" }] : faceUp;
}
