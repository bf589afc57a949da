import { required } from "../required.ts";
import type { Board, Combatant, Ship, Side } from "./board.ts";

/** By seat. */
export const COLORS = ["Red", "Blue", "Green", "Gold"] as const;

export function colorOf(seat: number): string {
  return required(COLORS[seat], "colour for the seat");
}

export function isShip(combatant: Combatant): combatant is Ship {
  return "seat" in combatant;
}

export function isInPlay(combatant: Combatant): boolean {
  return !isShip(combatant) || combatant.status === "active";
}

export function shipsInPlay(board: Board): Ship[] {
  return board.ships.filter((ship) => ship.status === "active");
}

export function shipById(board: Board, id: string): Ship {
  for (const ship of board.ships) if (ship.id === id) return ship;
  throw new Error(`No ship has the id "${id}"`);
}

export function combatantById(board: Board, id: string): Combatant {
  return board.npcs.find((npc) => npc.id === id) ?? shipById(board, id);
}

/** Every base on the table but the ship's own. */
export function basesAround(board: Board, ship: Ship): Combatant[] {
  const others: Combatant[] = board.npcs.slice();
  for (const other of board.ships) if (other !== ship && other.status === "active") others.push(other);
  return others;
}

export function sideOf(board: Board, seat: number): Side {
  return required(board.sides[seat], "seat");
}

export function seatsStillPlaying(board: Board): number[] {
  return board.sides.flatMap((side, seat) => (side.conceded ? [] : [seat]));
}

export function damageOn(ship: Ship): number {
  return ship.faceDownDamage + ship.criticals.length;
}

/** "red-2" gives "2". */
export function numberOf(ship: Ship): string {
  return ship.id.slice(ship.id.indexOf("-") + 1);
}

/** Such as "Red 2 (Galaxy Class)". */
export function labelOf(combatant: Combatant): string {
  return isShip(combatant) ? `${colorOf(combatant.seat)} ${numberOf(combatant)} (${combatant.name})` : combatant.name;
}
