import { cardById, shipCardById } from "../../../../shared/catalog/cards.ts";
import { classOf } from "../../../../shared/catalog/classes.ts";
import type { CardType, Faction } from "../../../../shared/catalog/types.ts";
import { measure, measureInArc } from "../../../../shared/geometry/measure.ts";
import type { CardAboard, Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { basesAround, combatantById, isInPlay, isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import type { Flow } from "../../../rules/game.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Aimed, Context, Use } from "../../../rules/timing/source.ts";
import type { Clause } from "./clauses.ts";

/** The nearest and the furthest range band. */
export type Ranges = readonly [number, number];
export const BEYOND_RANGE_3: Ranges = [4, Infinity];

type Viewpoint = Pick<Context<unknown>, "game" | "ship">;

export function isWithin(ship: Ship, other: Combatant, [nearest, furthest]: Ranges): boolean {
  const { range } = measure(ship, other);
  return range >= nearest && range <= furthest;
}

/** A 360° ship and the Cube have no forward arc. */
export function isInForwardArc(ship: Combatant, other: Combatant, [nearest, furthest]: Ranges = [1, 3]): boolean {
  const range = isShip(ship) && ship.arc !== 360 ? measureInArc(ship, ship.arc, other)?.range : undefined;
  return range !== undefined && range >= nearest && range <= furthest;
}

/** Another ship of the same fleet that abilities can reach. A rival is never friendly. */
export function isFriendWithin({ game, ship }: Viewpoint, other: Combatant, ranges: Ranges): other is Ship {
  if (other === ship || !isShip(other) || other.seat !== ship.seat || !isWithin(ship, other, ranges)) return false;
  return [ship, other].every((each) => modified(game, "sharesAbilities", each, null, true));
}

export function friendsWithin(viewpoint: Viewpoint, ranges: Ranges): Ship[] {
  return basesAround(viewpoint.game.board, viewpoint.ship).filter((other) => isFriendWithin(viewpoint, other, ranges));
}

/** Every other ship: the Cube first, then rivals and the fleet's own. */
export function shipsWithin({ game, ship }: Viewpoint, ranges: Ranges): Combatant[] {
  return basesAround(game.board, ship).filter((other) => isWithin(ship, other, ranges));
}

export function isEnemy(ship: Ship, other: Combatant): boolean {
  return !isShip(other) || other.seat !== ship.seat;
}

/** The Cube and rivals. */
export function enemiesWithin(viewpoint: Viewpoint, ranges: Ranges): Combatant[] {
  return shipsWithin(viewpoint, ranges).filter((other) => isEnemy(viewpoint.ship, other));
}

/** One option for each of these ships. With none, the ability is not offered. */
export function aimAt<Moment = unknown>(
  candidates: (context: Context<Moment>) => readonly Combatant[],
): Clause<Moment> {
  return {
    targets: (context) => candidates(context).map((other) => ({ id: other.id, label: `on ${labelOf(other)}` })),
  };
}

export function targetOf({ game, target }: Aimed<unknown>): Combatant {
  return combatantById(game.board, target);
}

/** If a response has removed the target, this part is skipped and the rest plays out. */
export function onTarget<Moment = unknown>(
  resolve: (use: Use<Moment>, target: Combatant) => Flow | void,
): Clause<Moment> {
  return { resolve: (use) => (isInPlay(targetOf(use)) ? resolve(use, targetOf(use)) : undefined) };
}

/** For an effect that does nothing to the Cube. */
export function onTargetShip<Moment = unknown>(
  resolve: (use: Use<Moment>, target: Ship) => Flow | void,
): Clause<Moment> {
  return onTarget((use, target) => (isShip(target) ? resolve(use, target) : undefined));
}

export function thisCard({ copy }: Context<unknown>): CardAboard {
  return copy as CardAboard;
}

/** Those that effects can reach: not discarded, and not face down. */
export function cardsOn(ship: Combatant, ...types: readonly CardType[]): CardAboard[] {
  if (!isShip(ship)) return [];
  return ship.cards.filter(({ type, state, faceDown }) => types.includes(type) && state !== "discarded" && !faceDown);
}

export function readyCardsOn(ship: Combatant, ...types: readonly CardType[]): CardAboard[] {
  return cardsOn(ship, ...types).filter(({ state }) => state === "ready");
}

export function captainOf(ship: Ship): CardAboard | undefined {
  return cardsOn(ship, "captain")[0];
}

export function isOfFaction({ id }: CardAboard, faction: Faction): boolean {
  return cardById(id).factions.includes(faction);
}

/** An Independent flagship adds its faction to the ship's. The Cube is Borg. */
export function shipIs(ship: Combatant, faction: Faction): boolean {
  return isShip(ship)
    ? cardsOn(ship, "ship", "flagship").some((each) => isOfFaction(each, faction))
    : faction === "borg";
}

/** An Independent Fleet Captain adds its faction to the captain's. */
export function captainIs(ship: Ship, faction: Faction): boolean {
  return cardsOn(ship, "captain", "fleetCaptain").some((each) => isOfFaction(each, faction));
}

export function classNameOf(ship: Ship): string {
  return classOf(shipCardById(ship.card)).name;
}
