import { type Base, directionOf } from "../../../shared/geometry/base.ts";
import { type Arc, arcEdges, measure, measureInArc } from "../../../shared/geometry/measure.ts";
import { lineOfSight } from "../../../shared/geometry/obstruction.ts";
import { type Line, type Polygon, TOLERANCE } from "../../../shared/geometry/polygon.ts";
import type { Board, Obstacle, Ship } from "../../../shared/protocol/board.ts";
import { CUBE, volleyAgainst } from "../../../shared/protocol/cube.ts";
import { shipsInPlay } from "../../../shared/protocol/pieces.ts";

// Previews of what the server will rule, from the geometry that it uses.

const FAR = 1000;

/** The arc of a ship at the origin that faces along x, out to well past the ruler's end. */
export function wedgeOf(arc: Arc): Polygon {
  const [right, left] = arcEdges(arc);
  const rim = [0, 1, 2, 3, 4].map((quarter) => directionOf(right + ((left - right) * quarter) / 4));
  return [...(arc === 360 ? [] : [{ x: 0, y: 0 }]), ...rim.map(({ x, y }) => ({ x: x * FAR, y: y * FAR }))];
}

export interface Aim {
  readonly line: Line;
  /** Undefined when the primary weapon does not bear. */
  readonly range: number | undefined;
  readonly isObstructed: boolean;
  readonly text: string;
}

export function aimAtCube(from: Base, arc: Arc, obstacles: readonly Obstacle[]): Aim {
  const inArc = measureInArc(from, arc, CUBE);
  const { line, blocker } = lineOfSight(inArc ?? measure(from, CUBE), obstacles);
  const miss = measureInArc(from, 360, CUBE) ? "Out of arc" : "Out of range";
  const text = inArc ? shotText(inArc.range, blocker !== undefined) : miss;
  return { line, range: inArc?.range, isObstructed: blocker !== undefined, text };
}

export function shotText(range: number, isObstructed: boolean): string {
  return `Range ${range}${isObstructed ? ", obstructed" : ""}`;
}

export interface Threat {
  readonly ship: Ship;
  readonly line: Line;
  readonly dice: number;
  readonly blocker: Obstacle | undefined;
  /** It ties for the last place in the volley. */
  readonly isByLot: boolean;
}

/** The Cube's volley if it fired now, before any card has its say. */
export function cubeThreats(board: Board): Threat[] {
  const ranked = shipsInPlay(board)
    .map((ship) => ({ ship, measurement: measure(CUBE, ship) }))
    .sort((a, b) => a.measurement.distance - b.measurement.distance);
  const { targets, dice } = volleyAgainst(ranked.length);
  const reach = ranked[targets - 1]?.measurement.distance ?? 0;
  const candidates = ranked.filter(({ measurement }) => measurement.distance <= reach + TOLERANCE);
  let wrecks = board.obstacles.filter(({ card }) => card === undefined);
  return candidates.map(({ ship, measurement }) => {
    const { line, blocker } = lineOfSight(measurement, wrecks);
    // A wreck stops one attack and is gone.
    wrecks = wrecks.filter((wreck) => wreck !== blocker);
    const isByLot = candidates.length > targets && measurement.distance >= reach - TOLERANCE;
    return { ship, line, blocker, isByLot, dice: dice + Number(measurement.range === 1) };
  });
}
