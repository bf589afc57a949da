import { classOf } from "./classes.ts";
import { setsOf } from "./sets.ts";
import type { Card, CardType, Faction } from "./types.ts";

export function factionName(faction: Faction): string {
  return faction.charAt(0).toUpperCase() + faction.slice(1).replace("-", " ");
}

export function typeName(type: CardType): string {
  return type === "fleetCaptain" ? "fleet captain" : type;
}

/** A name that stands alone. Generic ships and command cards are printed with little more than a faction. */
export function displayName(card: Card): string {
  if (card.type === "flagship") return `${card.name} Flagship`;
  if (card.type === "fleetCaptain") return `${card.name} Fleet Captain`;
  return card.type === "ship" && !card.unique ? classOf(card).name : card.name;
}

/** Enough to tell a card from its namesakes: "Worf (Federation crew, 3 SP, Starter Set, id 3002)". */
export function describeCard(card: Card): string {
  const facts = [
    [card.factions.map(factionName).join("/"), typeName(card.type)].join(" ").trim(),
    card.type === "captain" ? `skill ${card.skill}` : undefined,
    `${card.cost} SP`,
    setsOf(card)[0]?.name,
    `id ${card.id}`,
  ];
  return `${displayName(card)} (${facts.filter(Boolean).join(", ")})`;
}
