import { CARDS } from "../catalog/cards.ts";
import { displayName } from "../catalog/describe.ts";
import { isSquadron, SIDEBOARD } from "../catalog/resources.ts";
import type { Fleet } from "./fleet.ts";
import type { PriceList } from "./formats.ts";
import { nameKey } from "./import/name-key.ts";
import { normalizeFleet } from "./normalize.ts";
import { EXTRA_NAMES } from "./orders.ts";
import { priceFleet } from "./price.ts";
import { sumOf, type PricedCard } from "./ship-price.ts";

const namesakes = Map.groupBy(CARDS, (card) => nameKey(displayName(card)));

function textLine({ card, cost }: PricedCard): string {
  const name = displayName(card);
  const shared = (namesakes.get(nameKey(name))?.length ?? 0) > 1 || (card.type === "captain" && card.cost === 0);
  return `${name}${shared ? ` [id ${card.id}]` : ""} (${cost})`;
}

/** A list for a forum post. A card that shares its name also shows its id, so that it reads back the same. */
export function exportText(fleet: Fleet, prices?: PriceList): string {
  const tidy = normalizeFleet(fleet);
  const { ships, resources, sideboard, total } = priceFleet(tidy, prices);
  const indented = (cards: readonly PricedCard[]): string[] => cards.map((line) => `- ${textLine(line)}`);
  const blocks = [
    ...(tidy.name ? [[`Fleet name: ${tidy.name}`]] : []),
    ...ships.map(({ ship, cards, cost }) => [textLine(ship), ...indented(cards), `Ship total: ${cost} SP`]),
    ...resources.map((line) => [
      `Resource: ${textLine(line)}`,
      ...indented(line.card.id === SIDEBOARD ? sideboard : []),
    ]),
    ...(tidy.order ? [[`Admiral's Order: ${EXTRA_NAMES[tidy.order]}`]] : []),
    ...(tidy.rerollToken ? [[EXTRA_NAMES.rerollToken]] : []),
    [`Fleet total: ${total} SP`],
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function spaceDockCard({ card, cost }: PricedCard): object {
  return { upgradeId: card.id, upgradeTitle: card.name, calculatedCost: cost };
}

function spaceDockCards(cards: readonly PricedCard[]): object {
  const captain = cards.find(({ card }) => card.type === "captain");
  const flagship = cards.find(({ card }) => card.type === "flagship");
  return {
    flagship: flagship?.card.id,
    captain: captain && spaceDockCard(captain),
    upgrades: cards.filter((line) => line !== captain && line !== flagship).map(spaceDockCard),
  };
}

/** The contents of a `.spacedock` file. That form has room for one resource, as a legal fleet has. */
export function exportSpaceDock(fleet: Fleet, prices?: PriceList): string {
  const tidy = normalizeFleet(fleet);
  const { ships, resources, sideboard, total } = priceFleet(tidy, prices);
  if (resources.length > 1) throw new Error("A Space Dock file holds only one resource: remove the others first.");
  const resource = resources[0]?.card.id;
  const entries = ships
    .filter(({ ship }) => !isSquadron(ship.card))
    .map(({ ship, cards, cost }) => ({
      shipId: ship.card.id,
      shipTitle: ship.card.name,
      calculatedCost: cost,
      ...spaceDockCards(cards),
    }));
  const board = { sideboard: true, calculatedCost: sumOf(resources), ...spaceDockCards(sideboard) };
  const squad = {
    name: tidy.name,
    cost: total,
    resource,
    // Space Dock has no place for these two, so they go under keys of our own.
    order: tidy.order,
    rerollToken: tidy.rerollToken,
    ships: [...entries, ...(resource === SIDEBOARD ? [board] : [])],
  };
  return `${JSON.stringify(squad, undefined, 2)}\n`;
}

/** The whole fleet travels after the "#", which browsers never send to a server. */
export function exportLink(fleet: Fleet, origin: string): string {
  const bytes = new TextEncoder().encode(JSON.stringify(normalizeFleet(fleet)));
  return `${new URL("/fleets", origin).href}#${bytes.toBase64({ alphabet: "base64url", omitPadding: true })}`;
}
