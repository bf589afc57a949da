import type { Card } from "../../catalog/types.ts";
import { BOOSTERS, type Booster, type BoosterId } from "../../catalog/sets.ts";
import type { Format } from "../formats.ts";
import type { Order } from "../orders.ts";
import type { PricedFleet } from "../price.ts";
import { sumOf, type PricedShip } from "../ship-price.ts";
import { extraPoints } from "./orders.ts";
import { broken, counted, namesOf, shipLabel, type Problem } from "./problem.ts";

function overLimit(subject: string, cost: number, limit: number, ship?: number): Problem[] {
  if (cost <= limit) return [];
  const message = `${subject} costs ${cost} SP, ${cost - limit} over the limit of ${limit}.`;
  return [{ kind: "limit", message, ...(ship !== undefined && { ship }) }];
}

function capProblems({ ship, cards, cost }: PricedShip, index: number, format: Format): Problem[] {
  const { shipCap, largeShipCost, largeShipUpgrades } = format;
  if (shipCap === null || cost <= shipCap) return [];
  const label = shipLabel(ship.card, index);
  if (ship.cost < largeShipCost) return overLimit(label, cost, shipCap, index);
  const equipment = sumOf(cards.filter(({ card }) => card.type !== "captain" && card.type !== "admiral"));
  const subject = `${label} may pass ${shipCap} SP only with light equipment; besides its captain and admiral, its equipment`;
  return overLimit(subject, equipment, largeShipUpgrades, index);
}

/** The cards aboard that the booster does not supply. It holds one copy of each. */
function strangersTo(booster: Booster, { cards }: PricedShip): Card[] {
  const left = new Set(booster.cards);
  return cards.map(({ card }) => card).filter((card) => !left.delete(card));
}

function problemsAsBoosterShip(ship: PricedShip, index: number, booster: Booster, format: Format): Problem[] {
  const label = shipLabel(ship.ship.card, index);
  const strangers = strangersTo(booster, ship);
  const message = `${label} may use only what came in the ${booster.name} booster: remove ${namesOf(strangers)}.`;
  return [
    ...(strangers.length > 0 ? [{ ...broken(strangers, message), ship: index }] : []),
    ...overLimit(`${label}, the booster ship,`, ship.cost, format.boosterLimit, index),
  ];
}

/**
 * A fleet does not mark its booster ship, and a player may own the same cards, so every reading is tried
 * and the kindest one stands. Until a booster is dealt, any of the five may supply the ship.
 */
function spendingProblems({ ships, total }: PricedFleet, format: Format, dealt?: BoosterId, order?: Order): Problem[] {
  const limitFor = (own: readonly PricedShip[]): number => format.limit + extraPoints(order, own);
  if (format.boosterLimit === 0) return overLimit("The fleet", total, limitFor(ships));
  const subject = "Without its booster ship, the fleet";
  const readings = (dealt ? [BOOSTERS[dealt]] : Object.values(BOOSTERS)).flatMap((booster) =>
    ships.flatMap((ship, index) => {
      if (!booster.cards.includes(ship.ship.card)) return [];
      return [
        [
          ...problemsAsBoosterShip(ship, index, booster, format),
          ...overLimit(subject, total - ship.cost, limitFor(ships.toSpliced(index, 1))),
        ],
      ];
    }),
  );
  const source = dealt ? `the ${BOOSTERS[dealt].name} booster` : "a booster";
  const withoutBooster = overLimit(`With no ship from ${source}, the fleet`, total, limitFor(ships));
  if (withoutBooster.length === 0) return [];
  return readings.toSorted((first, second) => first.length - second.length)[0] ?? withoutBooster;
}

export function formatProblems(price: PricedFleet, format: Format, dealt?: BoosterId, order?: Order): Problem[] {
  const tooFew = `The fleet has ${counted(price.ships.length, "ship")} and needs at least ${format.minShips}.`;
  return [
    ...(price.ships.length < format.minShips ? [{ kind: "incomplete", message: tooFew } as const] : []),
    ...price.ships.flatMap((ship, index) => capProblems(ship, index, format)),
    ...spendingProblems(price, format, dealt, order),
  ];
}
