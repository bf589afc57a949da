import captains from "./data/captains.json" with { type: "json" };
import ships from "./data/ships.json" with { type: "json" };
import upgrades from "./data/upgrades.json" with { type: "json" };
import type { Card, ShipCard } from "./types.ts";

export const CARDS = [...ships, ...captains, ...upgrades] as readonly Card[];

const cardsById = new Map(CARDS.map((card) => [card.id, card]));

export function cardById(id: string): Card {
  const card = cardsById.get(id);
  if (!card) throw new Error(`No card has the id "${id}"`);
  return card;
}

export function shipCardById(id: string): ShipCard {
  const card = cardById(id);
  if (card.type !== "ship") throw new Error(`${card.name} is not a ship`);
  return card;
}
