import type { VNode } from "preact";
import type { Pose } from "../../../shared/geometry/base.ts";
import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import { distanceBetween, pointAlong } from "../../../shared/geometry/polygon.ts";
import { fullTravel, poseAfter } from "../../../shared/geometry/template.ts";
import type { Board, Obstacle, Ship } from "../../../shared/protocol/board.ts";
import type { EventOf, MatchEvent } from "../../../shared/protocol/events.ts";
import { shipById } from "../../../shared/protocol/pieces.ts";
import { WreckArt } from "./art/wrecks.tsx";
import { Label } from "./drawing.tsx";
import { CallSign, CubePiece, LaidToken, ShipPiece } from "./pieces.tsx";
import type { Playback } from "./playback.ts";

/** A ship follows its template, unless it was stopped short or had none. */
function poseDuring({ from, to, maneuver: id }: EventOf<"shipMoved">, size: number, progress: number): Pose {
  const eased = progress * progress * (3 - 2 * progress);
  const start = { ...from, size };
  const maneuver = id && maneuverById(id);
  if (maneuver && maneuver.bend !== 0) {
    const after = (share: number): Pose => poseAfter(start, maneuver, share * fullTravel(start, maneuver));
    if (distanceBetween(after(1), to) < 1) return after(eased);
  }
  const turn = ((to.heading - from.heading + 540) % 360) - 180;
  return { ...pointAlong(from, to, eased), heading: from.heading + turn * eased };
}

/** Where to draw a ship while `pending` has yet to be shown, if anywhere. */
function shownPose(ship: Ship, pending: readonly MatchEvent[], progress: number): Pose | undefined {
  const own = pending.filter((event) => "ship" in event && event.ship === ship.id);
  const move = own.find((event) => event.type === "shipMoved");
  if (move) return move === pending[0] ? poseDuring(move, ship.size, progress) : move.from;
  const isAboutToGo = own.some((event) => event.type === "shipDestroyed" && event.cause !== "conceded");
  return ship.status === "active" || isAboutToGo ? ship : undefined;
}

/** Wrecks that the Cube has destroyed in shots that have yet to be shown. */
function doomedWrecks(events: readonly MatchEvent[], pending: readonly MatchEvent[]): Obstacle[] {
  return pending.flatMap((shot) => {
    if (shot.type !== "cubeFired" || shot.outcome !== "blocked") return [];
    return events.flatMap((event) =>
      event.type === "wreckPlaced" && event.wreck === shot.wreck
        ? [{ id: event.wreck, name: event.name, outline: event.outline.map(([x, y]) => ({ x, y })) }]
        : [],
    );
  });
}

function Flourish({ event, board, progress }: { event: MatchEvent; board: Board; progress: number }): VNode | null {
  if ("line" in event) {
    const { from, to } = event.line;
    const tip = pointAlong(from, to, Math.min(1, progress * 3));
    return (
      <path
        class={`beam ${"seat" in event ? `seat-${event.seat}` : "borg"}`}
        d={`M${from.x} ${from.y}L${tip.x} ${tip.y}`}
      />
    );
  }
  if (event.type === "shipDestroyed" && event.cause !== "conceded") {
    const { x, y, size } = shipById(board, event.ship);
    return <circle class="blast" cx={x} cy={y} r={size * (0.3 + progress)} opacity={1 - progress} />;
  }
  const target =
    event.type === "attackResolved" && [...board.npcs, ...board.ships].find(({ id }) => id === event.defender);
  if (!target) return null;
  const damage = event.hits + event.crits;
  return (
    <Label
      class="outcome"
      at={{ x: target.x, y: target.y + target.size / 2 + 12 + 20 * progress }}
      text={damage > 0 ? `${damage} hit` : "Miss"}
    />
  );
}

interface SceneProps {
  readonly board: Board;
  readonly events: readonly MatchEvent[];
  readonly playback: Playback;
  readonly onSelect: (ship: string) => void;
}

/** Everything that stands on the table. It alone is drawn again for each frame of animation. */
export function Scene({ board, events, playback, onSelect }: SceneProps): VNode {
  const pending = events.slice(playback.cursor);
  const progress = playback.progress.value;
  const standing = board.ships.flatMap((ship) => {
    const at = shownPose(ship, pending, progress);
    return at ? [{ ship, at }] : [];
  });
  return (
    <g>
      {[...board.obstacles, ...doomedWrecks(events, pending)].map(({ id, name, outline, seat }) => (
        <g key={id}>
          <title>{name}</title>
          {seat === undefined ? (
            <WreckArt id={id} outline={outline} />
          ) : (
            <LaidToken name={name} outline={outline} seat={seat} />
          )}
        </g>
      ))}
      {board.npcs.map((cube) => (
        <CubePiece key={cube.id} cube={cube} sides={board.sides} />
      ))}
      {standing.map(({ ship, at }) => (
        <ShipPiece key={ship.id} ship={ship} at={at} onClick={() => onSelect(ship.id)} />
      ))}
      {standing.map(({ ship, at }) => (
        <CallSign key={ship.id} ship={ship} at={at} />
      ))}
      {pending[0] && <Flourish event={pending[0]} board={board} progress={progress} />}
    </g>
  );
}
