import { cardById, shipCardById } from "../../shared/catalog/cards.ts";
import { classOf } from "../../shared/catalog/classes.ts";
import type { DialEntry, FlagshipCard } from "../../shared/catalog/types.ts";
import type { Base, Pose } from "../../shared/geometry/base.ts";
import type { CardAboard, Combatant, Ship } from "../../shared/protocol/board.ts";
import type { Game } from "./game.ts";
import { modified } from "./timing/modifiers.ts";

export const CRAWL: DialEntry = { maneuver: "straight-1", color: "white" };

export function freshTurn(): Ship["turn"] {
  return {
    used: [],
    actions: [],
    freeActions: 0,
    flown: [],
    stopped: false,
    holdsFire: false,
    attacked: false,
    dealtDamage: false,
  };
}

/** A ship that waits to be deployed. Its own card comes first among its cards, and a flagship card adds to its values. */
export function createShip(id: string, seat: number, cards: CardAboard[]): Ship {
  const card = shipCardById(cards[0]?.id ?? "");
  const shipClass = classOf(card);
  const flagships = cards.filter(({ type }) => type === "flagship").map((each) => cardById(each.id) as FlagshipCard);
  const total = (value: "weapon" | "agility" | "hull" | "shields"): number =>
    flagships.reduce((sum, flagship) => sum + flagship[value], card[value]);
  return {
    id,
    seat,
    card: card.id,
    name: card.unique ? card.name : shipClass.name,
    status: "reserve",
    x: 0,
    y: 0,
    heading: 0,
    size: shipClass.size,
    arc: shipClass.arc,
    rearArc: shipClass.rearArc,
    weapon: total("weapon"),
    agility: total("agility"),
    hull: total("hull"),
    skill: 0,
    shields: total("shields"),
    shieldValue: total("shields"),
    disabledShields: 0,
    faceDownDamage: 0,
    criticals: [],
    effects: [],
    cards,
    auxiliaryPower: 0,
    evade: 0,
    scan: 0,
    battleStations: 0,
    cloak: "none",
    lock: "",
    maneuver: "",
    turn: freshTurn(),
  };
}

export function poseOf({ x, y, heading }: Pose): Pose {
  return { x, y, heading };
}

export function baseOf({ x, y, heading, size }: Base): Base {
  return { x, y, heading, size };
}

export function moveTo(ship: Ship, { x, y, heading }: Pose): void {
  ship.x = x;
  ship.y = y;
  ship.heading = heading;
}

/** With no working captain, a ship has skill 1. */
export function skillOf(game: Game, ship: Ship): number {
  const aboard = ship.cards.find(({ type, state }) => type === "captain" && state === "ready");
  const captain = aboard && cardById(aboard.id);
  return Math.max(0, modified(game, "skill", ship, null, captain?.type === "captain" ? captain.skill : 1));
}

export function agilityOf(game: Game, combatant: Combatant): number {
  return Math.max(0, modified(game, "agility", combatant, null, combatant.agility));
}

export function dialOf(game: Game, ship: Ship): readonly DialEntry[] {
  return modified(game, "dial", ship, null, classOf(shipCardById(ship.card)).dial);
}

export function mayFlyRed(game: Game, ship: Ship): boolean {
  return modified(game, "mayFlyRed", ship, null, ship.auxiliaryPower === 0);
}

/** If every maneuver is ruled out, which only a mix of cards and damage can do, the ship crawls straight on. */
export function choosableDialOf(game: Game, ship: Ship): readonly DialEntry[] {
  const dial = modified(game, "choosableDial", ship, null, dialOf(game, ship));
  const choosable = mayFlyRed(game, ship) ? dial : dial.filter(({ color }) => color !== "red");
  return choosable.length > 0 ? choosable : [CRAWL];
}

/** Straight 2 where there is one, and otherwise the gentlest maneuver. */
export function defaultManeuver(dial: readonly DialEntry[]): DialEntry {
  return dial.find(({ maneuver }) => maneuver === "straight-2") ?? (dial[0] as DialEntry);
}
