import type { DialEntry } from "../../shared/catalog/types.ts";
import { type Base, directionOf } from "../../shared/geometry/base.ts";
import { type ManeuverId, maneuverById } from "../../shared/geometry/maneuver.ts";
import { fly, meetsObstacle } from "../../shared/geometry/movement.ts";
import { distanceBetween, offsetAlong } from "../../shared/geometry/polygon.ts";
import type { Board, Ship } from "../../shared/protocol/board.ts";
import { CUBE } from "../../shared/protocol/cube.ts";
import { shipById } from "../../shared/protocol/pieces.ts";
import type { PlanPrompt } from "../../shared/protocol/prompts.ts";
import { best } from "./bot.ts";
import { shotValue } from "./odds.ts";
import { canStayOn, flyable, printedDial } from "./staying-on.ts";

// Everything is weighed in points of damage to the Cube.
const NEXT_ROUND = 0.7;
const WRECK_PENALTY = 1.5;
const POWER_PENALTY = 0.6;
const PER_MILLIMETRE = 0.006;
const FACING_BONUS = 0.8;
export const LOSS_OF_SHIP = 100;

export function approachValue(base: Base): number {
  const distance = distanceBetween(base, CUBE);
  return (FACING_BONUS * offsetAlong(CUBE, base, directionOf(base.heading))) / distance - distance * PER_MILLIMETRE;
}

export interface Leg {
  readonly end: Base;
  readonly power: number;
  readonly value: number;
  readonly fires: boolean;
}

/** Where a ship is, and how many auxiliary power tokens it has. */
export type Course = Pick<Leg, "end" | "power">;

export function flyLeg(board: Board, ship: Ship, from: Course, entry: DialEntry, blockers: readonly Base[]): Leg {
  const maneuver = maneuverById(entry.maneuver);
  const move = fly(from.end, maneuver, blockers);
  const hitsWreck = board.obstacles.some(({ outline }) => meetsObstacle(from.end, maneuver, move, outline));
  const power = Math.max(0, from.power + Number(entry.color === "red") - Number(entry.color === "green"));
  const acts = !hitsWreck && power === 0 && move.bumped.length === 0;
  const shot = shotValue(ship, move.end, acts);
  const value = shot - WRECK_PENALTY * Number(hitsWreck) - POWER_PENALTY * power;
  return { end: move.end, power, value, fires: shot > 0 };
}

function outlook(board: Board, ship: Ship, leg: Leg): number {
  const dial = printedDial(ship);
  if (!canStayOn(leg.end, dial, 0)) return -LOSS_OF_SHIP;
  if (board.timeUp) return 0;
  let bestValue = -LOSS_OF_SHIP / 2;
  for (const entry of flyable(dial, leg.power)) {
    const next = flyLeg(board, ship, leg, entry, [CUBE]);
    const value = NEXT_ROUND * next.value + approachValue(next.end);
    if (value > bestValue && canStayOn(next.end, dial, 2)) bestValue = value;
  }
  return bestValue;
}

/** Looks two rounds ahead for each ship, in the order that they will move: by skill, then nearest the Cube first. */
export function planCourses(board: Board, prompt: PlanPrompt): Record<string, ManeuverId> {
  const fleet = prompt.ships
    .map(({ ship, dial }) => ({ ship: shipById(board, ship), dial }))
    .sort((a, b) => a.ship.skill - b.ship.skill || distanceBetween(a.ship, CUBE) - distanceBetween(b.ship, CUBE));
  const places: Base[] = fleet.map(({ ship }) => ship);
  const dials: Record<string, ManeuverId> = {};
  for (const [index, { ship, dial }] of fleet.entries()) {
    const blockers = [CUBE, ...places.toSpliced(index, 1)];
    const now = { end: ship, power: ship.auxiliaryPower };
    const courses = dial.map((entry) => ({ entry, leg: flyLeg(board, ship, now, entry, blockers) }));
    const { entry, leg } = best(courses, (course) => course.leg.value + outlook(board, ship, course.leg));
    dials[ship.id] = entry.maneuver;
    places[index] = leg.end;
  }
  return dials;
}
