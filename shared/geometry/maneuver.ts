import { required } from "../required.ts";

export const TEMPLATE_WIDTH = 20;
export const STRAIGHT_UNIT = 40;

interface Shape {
  readonly label: string;
  /** The edge that the template is laid against, in degrees left of the front. */
  readonly edge?: number;
  /** How far the ship turns on the spot before it moves. */
  readonly pivot?: number;
  /** How far it turns on the spot after a move that nothing cut short. */
  readonly reversal?: number;
  /** How far the template bends to the left, and its centre line's radius at each speed. */
  readonly bend?: number;
  readonly radii?: readonly number[];
}

const BANK_RADII = [80, 130, 180, 230];
const TURN_RADII = [35, 62.5, 90];

const SHAPES = {
  straight: { label: "Straight" },
  "left-bank": { label: "Bank left", bend: 45, radii: BANK_RADII },
  "right-bank": { label: "Bank right", bend: -45, radii: BANK_RADII },
  "left-turn": { label: "Turn left", bend: 90, radii: TURN_RADII },
  "right-turn": { label: "Turn right", bend: -90, radii: TURN_RADII },
  "left-full-about": { label: "Full About left", bend: 180, radii: TURN_RADII },
  "right-full-about": { label: "Full About right", bend: -180, radii: TURN_RADII },
  "come-about": { label: "Come about", reversal: 180 },
  astern: { label: "Full astern", edge: 180 },
  "left-spin": { label: "Spin left", edge: 90, pivot: 90 },
  "right-spin": { label: "Spin right", edge: -90, pivot: -90 },
  "left-flank": { label: "Flank left", edge: 90 },
  "right-flank": { label: "Flank right", edge: -90 },
  stop: { label: "Stop" },
  "left-rotate45": { label: "Rotate 45° left", pivot: 45 },
  "right-rotate45": { label: "Rotate 45° right", pivot: -45 },
  "left-rotate90": { label: "Rotate 90° left", pivot: 90 },
  "right-rotate90": { label: "Rotate 90° right", pivot: -90 },
} as const satisfies Record<string, Shape>;

export type ManeuverKind = keyof typeof SHAPES;
export type ManeuverId = `${ManeuverKind}-${number}`;

export interface Maneuver extends Required<Omit<Shape, "radii">> {
  readonly kind: ManeuverKind;
  readonly speed: number;
  /** Of the template's centre line; 0 for a straight one. */
  readonly radius: number;
  readonly length: number;
}

function describe(kind: ManeuverKind, speed: number): Maneuver {
  const { label, edge = 0, pivot = 0, reversal = 0, bend = 0, radii }: Shape = SHAPES[kind];
  const radius = radii ? required(radii[speed - 1], `template for ${kind} ${speed}`) : 0;
  const length = radii ? (radius * Math.abs(bend) * Math.PI) / 180 : speed * STRAIGHT_UNIT;
  return { kind, speed, label: speed > 0 ? `${label} ${speed}` : label, edge, pivot, reversal, bend, radius, length };
}

const maneuvers = new Map<ManeuverId, Maneuver>();

export function maneuverById(id: ManeuverId): Maneuver {
  let maneuver = maneuvers.get(id);
  if (!maneuver) {
    const dash = id.lastIndexOf("-");
    maneuver = describe(id.slice(0, dash) as ManeuverKind, Number(id.slice(dash + 1)));
    maneuvers.set(id, maneuver);
  }
  return maneuver;
}
