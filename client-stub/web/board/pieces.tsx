import type { VNode } from "preact";
import { BASE_SIZES, type Pose, offsetPose } from "../../../shared/geometry/base.ts";
import type { Polygon } from "../../../shared/geometry/polygon.ts";
import type { Npc, Ship, Side } from "../../../shared/protocol/board.ts";
import { labelOf, numberOf } from "../../../shared/protocol/pieces.ts";
import { CubeArt } from "./art/cube.tsx";
import { ShipArt } from "./art/ships.tsx";
import { classOfCard } from "./catalog.ts";
import { Label, Square, pointsOf, transformOf } from "./drawing.tsx";

/** By seat, so that a piece's owner can be told without its colour. */
const INITIALS = ["R", "B", "Gr", "Go"];

export function callSignOf(ship: Ship): string {
  return `${INITIALS[ship.seat]}${numberOf(ship)}`;
}

interface ShipPieceProps {
  readonly ship: Ship;
  readonly at?: Pose;
  readonly class?: string;
  readonly onClick?: () => void;
}

export function ShipPiece({ ship, at = ship, class: kind = "", onClick }: ShipPieceProps): VNode {
  const half = ship.size / 2;
  return (
    <g
      class={`ship seat-${ship.seat} ${ship.cloak === "none" ? "" : "cloaked"} ${kind}`}
      data-ship={ship.id}
      onClick={onClick}
    >
      <title>{labelOf(ship)}</title>
      <g transform={transformOf(at)}>
        <Square class="base" size={ship.size} />
        <path class="bow" d={`M${half} ${-half}V${half}`} />
        <g transform={`scale(${ship.size / BASE_SIZES.standard})`}>
          <ShipArt shipClass={classOfCard(ship.card)?.id} />
        </g>
      </g>
    </g>
  );
}

/** It sits on the stern, and is drawn after every ship so that no neighbour hides it. */
export function CallSign({ ship, at }: { ship: Ship; at: Pose }): VNode {
  return (
    <Label
      at={offsetPose(at, -ship.size / 2 - 4, 0, 0)}
      text={callSignOf(ship)}
      class={`call-sign seat-${ship.seat}`}
    />
  );
}

/** A token that a card put on the table, such as a minefield or a web. */
export function LaidToken({ name, outline, seat }: { name: string; outline: Polygon; seat: number }): VNode {
  const middle = (axis: "x" | "y"): number => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return (
    <g class={`laid-token seat-${seat}`}>
      <polygon points={pointsOf(outline)} />
      <Label at={{ x: middle("x"), y: middle("y") }} text={name} />
    </g>
  );
}

const COUNTER_VALUES = [50, 20, 10, 5, 1];

function countersFor(score: number): number[] {
  const value = COUNTER_VALUES.find((each) => each <= score);
  return value ? [value, ...countersFor(score - value)] : [];
}

/** Each side's damage counters lie on the Cube in a row, with a fanned pile for each value. */
export function CubePiece({ cube, sides }: { cube: Npc; sides: readonly Side[] }): VNode {
  return (
    <g class="cube" transform={transformOf(cube)}>
      <title>{cube.name}</title>
      <Square class="base" size={cube.size} />
      <CubeArt />
      {sides.map(({ score }, seat) => (
        <g key={seat} class={`counters seat-${seat}`}>
          {countersFor(score).map((value, index, counters) => {
            const pilesBefore = new Set(counters.slice(0, index + 1)).size - 1;
            const at = { x: -51 + 16 * pilesBefore + 5 * index, y: 22 - 24 * seat };
            return (
              <g key={index}>
                <circle cx={at.x} cy={at.y} r="10.5" />
                <Label at={at} text={value} />
              </g>
            );
          })}
        </g>
      ))}
    </g>
  );
}
