import { displayName } from "../../catalog/describe.ts";
import type { PricedFleet } from "../price.ts";
import { explainPrice, type PricedCard } from "../ship-price.ts";
import { at, type Draft, type Mention, type Message, type Stated } from "./draft.ts";

/** A cost that the input states and the rules do not give. */
export interface Difference extends Message {
  readonly stated: number;
  readonly actual: number;
}

function totalDifference(stated: Stated | undefined, subject: string, actual: number): Difference[] {
  if (!stated || stated.cost === actual) return [];
  return [{ ...at(stated, `${subject} comes to ${actual} SP, not ${stated.cost}.`), stated: stated.cost, actual }];
}

function reasonFor(line: PricedCard, mention: Mention, stated: number): string {
  const { card, adjustments } = line;
  if (mention.overriddenCost !== undefined) return " The cost was overridden by hand.";
  if (card.type === "ship" && stated === card.laterCost) return ` ${stated} is its cost on the later price list.`;
  if (card.type === "ship" && stated === card.cost) return ` ${stated} is its cost on the 2014 price list.`;
  if (adjustments.length > 0) return ` That is ${explainPrice(line)}.`;
  return mention.matches.later.length > 0 ? " A card from after the event has the same name." : "";
}

function cardDifference(mention: Mention, line: PricedCard | undefined): Difference[] {
  const stated = mention.overriddenCost ?? mention.cost;
  if (!line || stated === undefined || stated === line.cost) return [];
  const message = `${displayName(line.card)} costs ${line.cost} SP here, not ${stated}.${reasonFor(line, mention, stated)}`;
  return [{ ...at(mention, message), stated, actual: line.cost }];
}

/** A resource may be written at its printed cost or, when its ship pays for it, at nothing. */
function resourceDifferences(draft: Draft, price: PricedFleet): Difference[] {
  return draft.resources.flatMap((mention) => {
    const line = price.resources.find(({ card }) => mention.matches.cards.includes(card));
    return mention.cost === line?.printed ? [] : cardDifference(mention, line);
  });
}

/** `price` lists the ships and their cards in the draft's order. */
export function differences(draft: Draft, price: PricedFleet): Difference[] {
  const ships = draft.ships.flatMap(({ ship, cards, total }, index) => {
    const priced = price.ships[index];
    if (!priced) return [];
    return [
      ...cardDifference(ship, priced.ship),
      ...cards.flatMap((mention, position) => cardDifference(mention, priced.cards[position])),
      ...totalDifference(total, displayName(priced.ship.card), priced.cost),
    ];
  });
  return [
    ...ships,
    ...resourceDifferences(draft, price),
    ...draft.sideboard.flatMap((mention, position) => cardDifference(mention, price.sideboard[position])),
    ...totalDifference(draft.total, "The fleet", price.total),
  ];
}
