import { typeName } from "../../catalog/describe.ts";
import { isSquadron } from "../../catalog/resources.ts";
import type { Card } from "../../catalog/types.ts";
import { isStation } from "../cards/command.ts";
import type { Loadout } from "../loadout.ts";
import type { PricedFleet } from "../price.ts";
import { sumOf, type PricedCard } from "../ship-price.ts";
import { overflows, SIDEBOARD_SLOTS } from "../slots.ts";
import { broken, namesOf, type Problem } from "./problem.ts";
import { overflowProblem } from "./ship.ts";

export const SIDEBOARD_LIMIT = 20;
const CARRIER_HULL = 4;
const ONE_A_FLEET = ["admiral", "flagship", "fleetCaptain"] as const;

function repeatedUniques(cards: readonly Card[]): Problem[] {
  const uniques = cards.filter((card) => card.unique);
  return [...Map.groupBy(uniques, (card) => card.name)]
    .filter(([, copies]) => copies.length > 1)
    .map(([name, copies]) =>
      broken(copies, `${name} is unique, but the fleet has ${copies.length} cards of that name: keep one.`),
    );
}

function atMostOne(noun: string, cards: readonly Card[]): Problem[] {
  return cards.length > 1
    ? [broken(cards, `A fleet may have only one ${noun}, but this one has ${namesOf(cards)}.`)]
    : [];
}

function squadronProblems(loadouts: readonly Loadout[]): Problem[] {
  if (!loadouts.some(({ ship }) => isSquadron(ship)) || loadouts.some(({ hull }) => hull >= CARRIER_HULL)) return [];
  const message = `Attack fighters need a ship with a hull of ${CARRIER_HULL} or more in the fleet.`;
  return [{ kind: "incomplete", message }];
}

function groundedSquadrons(resources: readonly PricedCard[]): Problem[] {
  return resources
    .filter(({ card, cost }) => "squadron" in card && cost > 0)
    .map(({ card }) => ({ kind: "incomplete", message: `${card.name} must also be listed among the ships.` }));
}

function sideboardProblems(sideboard: readonly PricedCard[]): Problem[] {
  const cards = sideboard.map(({ card }) => card);
  const problems = overflows(cards, SIDEBOARD_SLOTS).map((each) => overflowProblem("The sideboard", each));
  const cost = sumOf(sideboard);
  if (cost > SIDEBOARD_LIMIT) {
    const message = `The sideboard's cards cost ${cost} SP, ${cost - SIDEBOARD_LIMIT} over its limit of ${SIDEBOARD_LIMIT}.`;
    problems.push({ kind: "limit", message });
  }
  return problems;
}

/** The rules that span ships and hold in every format. */
export function fleetWideProblems(loadouts: readonly Loadout[], { resources, sideboard }: PricedFleet): Problem[] {
  const ships = loadouts.map(({ ship }) => ship);
  const aboard = loadouts.flatMap(({ cards }) => cards);
  const ofType = (type: Card["type"]): Card[] => aboard.filter((card) => card.type === type);
  const resourceCards = resources.map(({ card }) => card);
  return [
    ...repeatedUniques([...ships, ...aboard, ...sideboard.map(({ card }) => card)]),
    ...atMostOne("resource", resourceCards),
    ...ONE_A_FLEET.flatMap((type) => atMostOne(typeName(type), ofType(type))),
    ...atMostOne("station", ships.filter(isStation)),
    ...squadronProblems(loadouts),
    ...groundedSquadrons(resources),
    ...sideboardProblems(sideboard),
  ];
}
