import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Pose, RADIANS_PER_DEGREE, offsetPose, place, roundPose } from "../../../shared/geometry/base.ts";
import { type Placement, findPlace, placementProblem } from "../../../shared/geometry/placement.ts";
import type { Point } from "../../../shared/geometry/polygon.ts";
import { type Piece, type PlacePrompt, piecesOf } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { WreckArt } from "../board/art/wrecks.tsx";
import { pointsOf } from "../board/drawing.tsx";
import { Grip, OnBoard, Spot } from "../board/on-board.tsx";
import { LaidToken, ShipPiece } from "../board/pieces.tsx";
import { Slider } from "../ui/fields.tsx";
import type { ControlProps } from "./control.ts";
import { Legality } from "./legality.tsx";

const HANDLE_REACH = 40;
const TURN_STEP = 5;
const SEARCH_STEP = 60;

/** Pushes a pose back inside the area, so that a piece dragged past an edge stops against it. */
function keptInside({ shape, area }: Placement, pose: Pose): Pose {
  const outline = place(shape, pose);
  const push = (values: number[], least: number, most: number): number =>
    Math.max(0, least - Math.min(...values)) - Math.max(0, Math.max(...values) - most);
  return roundPose({
    x:
      pose.x +
      push(
        outline.map(({ x }) => x),
        area.west,
        area.east,
      ),
    y:
      pose.y +
      push(
        outline.map(({ y }) => y),
        area.south,
        area.north,
      ),
    heading: pose.heading,
  });
}

function suggestionFor(piece: Piece, prompt: PlacePrompt): Pose {
  return (placementProblem(piece, prompt.default) && findPlace(piece, SEARCH_STEP)) || prompt.default;
}

function LegalArea({ area, avoid, gap, partlyIn = [] }: Placement): VNode {
  return (
    <>
      <rect
        class="legal-area"
        x={area.west}
        y={area.south}
        width={area.east - area.west}
        height={area.north - area.south}
      />
      {partlyIn.map(({ name, outline }) => (
        <polygon key={name} class="legal-area" points={pointsOf(outline)} />
      ))}
      <g class="keep-out" stroke-width={2 * gap}>
        {gap > 0 && avoid.map(({ outline }, index) => <polygon key={index} points={pointsOf(outline)} />)}
      </g>
    </>
  );
}

export function PlaceControl({ prompt, board, onAnswer }: ControlProps<PlacePrompt>): VNode {
  const [pieceId, setPieceId] = useState(prompt.default.piece);
  const [pose, setPose] = useState<Pose>(prompt.default);
  const grabbedAt = useRef<Point>({ x: 0, y: 0 });
  const piece = required(
    piecesOf(prompt).find(({ id }) => id === pieceId),
    "piece",
  );
  const ship = board.ships.find(({ id }) => id === pieceId);
  const problem = placementProblem(piece, pose);
  const { area } = piece;
  const move = (change: Partial<Pose>): void => setPose(keptInside(piece, { ...pose, ...change }));
  const turnToward = ({ x, y }: Point): void =>
    move({ heading: TURN_STEP * Math.round(Math.atan2(y - pose.y, x - pose.x) / RADIANS_PER_DEGREE / TURN_STEP) });
  const handle = offsetPose(pose, Math.max(...piece.shape.map(({ x }) => x)) + HANDLE_REACH, 0, 0);
  const bearing = pose.heading > 180 ? pose.heading - 360 : pose.heading;

  return (
    <>
      <div class="row pieces" role="group" aria-label="Piece">
        {prompt.pieces.map(({ id, name }) => (
          <button key={id} type="button" class="small" aria-pressed={id === pieceId} onClick={() => setPieceId(id)}>
            {name}
          </button>
        ))}
      </div>
      <div>
        <Slider
          label="East"
          min={area.west}
          max={area.east}
          value={pose.x}
          reading={`${Math.round(pose.x)} mm`}
          onChange={(x) => move({ x })}
        />
        <Slider
          label="North"
          min={area.south}
          max={area.north}
          value={pose.y}
          reading={`${Math.round(pose.y)} mm`}
          onChange={(y) => move({ y })}
        />
        <Slider
          label="Heading"
          min={-180}
          max={180}
          value={bearing}
          reading={`${Math.round(bearing)}°`}
          onChange={(heading) => move({ heading })}
        />
      </div>
      <Legality problem={problem} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!!problem}
          onClick={() => onAnswer({ ...roundPose(pose), piece: pieceId })}
        >
          Place here
        </button>
        <button type="button" onClick={() => setPose(suggestionFor(piece, prompt))}>
          Suggest a place
        </button>
      </div>
      <OnBoard>
        {/* A click on the area moves the piece there, while a drag still pans. */}
        <Spot onPick={({ x, y }) => move({ x, y })}>
          <LegalArea {...piece} />
        </Spot>
        <g class={problem ? "placing illegal" : "placing"}>
          <Grip onDrag={turnToward}>
            <g class="handle">
              <line x1={pose.x} y1={pose.y} x2={handle.x} y2={handle.y} />
              <circle cx={handle.x} cy={handle.y} r="8" />
            </g>
          </Grip>
          <Grip
            onGrab={({ x, y }) => (grabbedAt.current = { x: x - pose.x, y: y - pose.y })}
            onDrag={({ x, y }) => move({ x: x - grabbedAt.current.x, y: y - grabbedAt.current.y })}
          >
            <circle class="hotspot" cx={pose.x} cy={pose.y} r={HANDLE_REACH} />
            {ship ? (
              <ShipPiece ship={ship} at={pose} class="ghost current" />
            ) : board.round > 0 ? (
              <LaidToken name={piece.name} outline={place(piece.shape, pose)} seat={prompt.seat} />
            ) : (
              <WreckArt id={pieceId} outline={place(piece.shape, pose)} />
            )}
          </Grip>
        </g>
      </OnBoard>
    </>
  );
}
