import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { directionOf } from "../../../shared/geometry/base.ts";
import { type Echo, echoPose, longestSlide } from "../../../shared/geometry/echo.ts";
import { placementProblem } from "../../../shared/geometry/placement.ts";
import { offsetAlong } from "../../../shared/geometry/polygon.ts";
import { shipById } from "../../../shared/protocol/pieces.ts";
import type { EchoPrompt } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { Ring } from "../board/drawing.tsx";
import { Grip, OnBoard } from "../board/on-board.tsx";
import { FiringSolution } from "../board/overlays.tsx";
import { ShipPiece } from "../board/pieces.tsx";
import { Slider } from "../ui/fields.tsx";
import { capitalized } from "../ui/words.ts";
import type { ControlProps } from "./control.ts";
import { Legality } from "./legality.tsx";

export function EchoControl({ prompt, board, onAnswer }: ControlProps<EchoPrompt>): VNode {
  const { start, lanes, placement } = prompt;
  const [echo, setEcho] = useState(prompt.default ?? required(lanes[0], "lane"));
  const ship = shipById(board, prompt.ship);
  const limit = longestSlide(start);
  const pose = echoPose(start, echo);
  const problem = placementProblem(placement, pose);
  const isChosen = ({ side, speed }: Echo): boolean => side === echo.side && speed === echo.speed;
  const slideTo = (slide: number): void => setEcho({ ...echo, slide: Math.max(-limit, Math.min(limit, slide)) });
  return (
    <>
      <div class="row" role="group" aria-label="Lane">
        {lanes.map((lane) => (
          <button
            key={`${lane.side}${lane.speed}`}
            type="button"
            class="small"
            aria-pressed={isChosen(lane)}
            onClick={() => setEcho(lane)}
          >
            {capitalized(lane.side)} {lane.speed}
          </button>
        ))}
      </div>
      <Slider
        label="Slide"
        min={-limit}
        max={limit}
        step={0.5}
        value={echo.slide}
        reading={`${echo.slide.toFixed(1)} mm`}
        onChange={slideTo}
      />
      <Legality problem={problem} />
      <div class="row">
        <button type="button" class="primary" disabled={!!problem} onClick={() => onAnswer(echo)}>
          Echo here
        </button>
        <button type="button" onClick={() => onAnswer(null)}>
          Back
        </button>
      </div>
      <OnBoard>
        <Ring around={start} />
        <FiringSolution ship={ship} from={pose} board={board} />
        {lanes
          .filter((lane) => !isChosen(lane))
          .map((lane) => (
            <ShipPiece
              key={`${lane.side}${lane.speed}`}
              ship={ship}
              at={echoPose(start, lane)}
              class="ghost"
              onClick={() => setEcho(lane)}
            />
          ))}
        <g class={problem ? "illegal" : ""}>
          <Grip onDrag={(point) => slideTo(offsetAlong(point, start, directionOf(start.heading)))}>
            <ShipPiece ship={ship} at={pose} class="ghost current" />
          </Grip>
        </g>
      </OnBoard>
    </>
  );
}
