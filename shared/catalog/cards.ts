import captains from "./data/captains.json" with { type: "json" };
import resources from "./data/resources.json" with { type: "json" };
import ships from "./data/ships.json" with { type: "json" };
import upgrades from "./data/upgrades.json" with { type: "json" };
import { UPGRADE_TYPES, type Card, type ShipCard, type UpgradeCard } from "./types.ts";

export const CARDS = [...ships, ...captains, ...upgrades, ...resources] as readonly Card[];

const cardsById = new Map(CARDS.map((card) => [card.id, card]));

export function findCard(id: string): Card | undefined {
  return cardsById.get(id);
}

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

export function isUpgrade(card: Card): card is UpgradeCard {
  return UPGRADE_TYPES.some((type) => type === card.type);
}
