import type { VNode } from "preact";
import { TEMPLATE_WIDTH } from "../../../shared/geometry/maneuver.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { pointsOf } from "../board/drawing.tsx";
import { FiringSolution } from "../board/overlays.tsx";
import { ShipPiece } from "../board/pieces.tsx";
import type { Flight } from "./flight-preview.ts";

/** With `board`, it is the ship in hand, and shows its arcs from where it ends. */
export function FlightGhost({ ship, flight, board }: { ship: Ship; flight: Flight; board?: Board }): VNode {
  return (
    <g class={`seat-${ship.seat}`}>
      <g class={flight.warning ? "illegal" : ""}>
        <polyline class="template" points={pointsOf(flight.path)} stroke-width={TEMPLATE_WIDTH} />
        <ShipPiece ship={ship} at={flight.end} class={board ? "ghost current" : "ghost"} />
      </g>
      {board && <FiringSolution ship={ship} from={flight.end} board={board} />}
    </g>
  );
}
