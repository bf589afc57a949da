import { cardById, shipCardById } from "../../shared/catalog/cards.ts";
import { classOf } from "../../shared/catalog/classes.ts";
import { cardStatus } from "../../shared/catalog/status.ts";
import type { DialEntry } from "../../shared/catalog/types.ts";
import type { FleetShip } from "../../shared/fleet/fleet.ts";
import type { Pose } from "../../shared/geometry/base.ts";
import type { CardAboard, Combatant, Ship } from "../../shared/protocol/board.ts";
import type { Game } from "./game.ts";
import { modified } from "./timing/modifiers.ts";

export function freshTurn(): Ship["turn"] {
  return { used: [], stopped: false, holdsFire: false, attacked: false, dealtDamage: false };
}

function cardAboard(id: string): CardAboard {
  const card = cardById(id);
  return { id, round: 0, name: card.name, type: card.type, status: cardStatus(card), state: "ready", timeTokens: 0 };
}

/** A ship that waits to be deployed. Its own card comes first among its cards. */
export function createShip(id: string, seat: number, { ship, cards }: FleetShip): Ship {
  const card = shipCardById(ship);
  const shipClass = classOf(card);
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
    weapon: card.weapon,
    agility: card.agility,
    hull: card.hull,
    skill: 0,
    shields: card.shields,
    disabledShields: 0,
    faceDownDamage: 0,
    criticals: [],
    effects: [],
    cards: [ship, ...cards].map(cardAboard),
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

export function choosableDialOf(game: Game, ship: Ship): readonly DialEntry[] {
  const dial = modified(game, "choosableDial", ship, null, dialOf(game, ship));
  return ship.auxiliaryPower > 0 ? dial.filter(({ color }) => color !== "red") : dial;
}

/** Straight 2 where there is one, and otherwise the gentlest maneuver. */
export function defaultManeuver(dial: readonly DialEntry[]): DialEntry {
  return dial.find(({ maneuver }) => maneuver === "straight-2") ?? (dial[0] as DialEntry);
}

export function changeAuxiliaryPower(game: Game, ship: Ship, change: number): void {
  const tokens = Math.max(0, ship.auxiliaryPower + change);
  if (tokens === ship.auxiliaryPower) return;
  ship.auxiliaryPower = tokens;
  game.emit({ type: "auxiliaryPowerChanged", ship: ship.id, tokens });
}
