import { isUpgrade } from "../../catalog/cards.ts";
import type { Fleet } from "../fleet.ts";
import type { Format } from "../formats.ts";
import { sharesShipFaction, type Loadout } from "../loadout.ts";
import { EXTRA_NAMES, type Order } from "../orders.ts";
import { sumOf, type PricedShip } from "../ship-price.ts";
import { broken, counted, namesOf, shipLabel, type Problem } from "./problem.ts";

const UNITED_FORCE_POINTS = 10;
const STRIKE_FORCE_SHIPS = 2;

/** How far these ships may pass the fleet's limit. United Force's points buy only upgrades. */
export function extraPoints(order: Order | undefined, ships: readonly PricedShip[]): number {
  if (order !== "unitedForce") return 0;
  const upgrades = ships.flatMap(({ cards }) => cards).filter(({ card }) => isUpgrade(card));
  return Math.min(UNITED_FORCE_POINTS, sumOf(upgrades));
}

function unitedForceProblems(loadout: Loadout, index: number): Problem[] {
  const strangers = loadout.cards.filter(
    (card) => (isUpgrade(card) || card.type === "captain") && !sharesShipFaction(card, loadout),
  );
  const message = `Under United Force, ${shipLabel(loadout.ship, index)} takes only cards of its own faction: remove ${namesOf(strangers)}.`;
  return strangers.length > 0 ? [{ ...broken(strangers, message), ship: index }] : [];
}

function orderProblems(order: Order, loadouts: readonly Loadout[], format: Format): Problem[] {
  if (!format.orders) {
    return [broken([], `This format does not allow Admiral's Orders: remove ${EXTRA_NAMES[order]}.`)];
  }
  if (order === "unitedForce") return loadouts.flatMap(unitedForceProblems);
  if (loadouts.length === STRIKE_FORCE_SHIPS) return [];
  const message = `Strike Force needs exactly ${STRIKE_FORCE_SHIPS} ships, but the fleet has ${counted(loadouts.length, "ship")}.`;
  return [{ kind: loadouts.length < STRIKE_FORCE_SHIPS ? "incomplete" : "rule", message }];
}

/** What is wrong with the fleet's Admiral's Order and Reroll token. */
export function extraProblems({ order, rerollToken }: Fleet, loadouts: readonly Loadout[], format: Format): Problem[] {
  return [
    ...(order ? orderProblems(order, loadouts, format) : []),
    ...(rerollToken && !format.rerollToken
      ? [broken([], "This format does not allow the Reroll token: remove it.")]
      : []),
  ];
}
