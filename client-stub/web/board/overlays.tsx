import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { BASE_SIZES, type Pose } from "../../../shared/geometry/base.ts";
import { type Arc, LONGEST_RANGE, RANGE_BAND } from "../../../shared/geometry/measure.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { diceCount } from "../ui/words.ts";
import { MeasuringLine, Ring, Square, pointsOf, transformOf } from "./drawing.tsx";
import { aimAtCube, cubeThreats, wedgeOf } from "./rulings.ts";

/** A station's other two arcs. */
const PYLONS = ["leftPylon", "rightPylon"] as const;
const BANDS = Array.from({ length: LONGEST_RANGE }, (_, band) => (band + 1) * RANGE_BAND);

/** Range is measured from the base's edge, so each band is a rounded square cut to the arc. */
function ArcBands({ arc, size }: { arc: Arc; size: number }): VNode {
  const id = useId();
  const wedge = pointsOf(wedgeOf(arc));
  return (
    <g class={arc === "rear" ? "arc rear" : "arc"}>
      <clipPath id={`${id}-wedge`}>
        <polygon points={wedge} />
      </clipPath>
      <clipPath id={`${id}-reach`}>
        <Square size={size} margin={LONGEST_RANGE * RANGE_BAND} />
      </clipPath>
      <g clip-path={`url(#${id}-wedge)`}>
        {BANDS.map((reach) => (
          <Square key={reach} class="band" size={size} margin={reach} />
        ))}
      </g>
      <polygon class="edges" points={wedge} clip-path={`url(#${id}-reach)`} />
    </g>
  );
}

/** A ship's arcs and its line to the Cube, from where it is or from where it might go. */
export function FiringSolution({ ship, from = ship, board }: { ship: Ship; from?: Pose; board: Board }): VNode {
  const { line, range, text } = aimAtCube({ ...from, size: ship.size }, ship.arc, board.obstacles);
  return (
    <g class={`seat-${ship.seat}`}>
      <g transform={transformOf(from)}>
        <ArcBands arc={ship.arc} size={ship.size} />
        {ship.size === BASE_SIZES.oversized && PYLONS.map((arc) => <ArcBands key={arc} arc={arc} size={ship.size} />)}
        {ship.rearArc && <ArcBands arc="rear" size={ship.size} />}
      </g>
      <MeasuringLine line={line} text={text} class={range ? "" : "faint"} />
    </g>
  );
}

export function ThreatOverlay({ board }: { board: Board }): VNode {
  return (
    <g class="threats">
      {cubeThreats(board).map(({ ship, line, dice, blocker, isByLot }, rank) => (
        <g key={ship.id}>
          <Ring around={ship} />
          {blocker && <polygon class="ring" points={pointsOf(blocker.outline)} />}
          <MeasuringLine
            line={line}
            textAt={0.75 - 0.1 * rank}
            class={blocker ? "faint" : ""}
            text={`${blocker ? `Blocked by ${blocker.name}` : diceCount(dice)}${isByLot ? ", if drawn" : ""}`}
          />
        </g>
      ))}
    </g>
  );
}
