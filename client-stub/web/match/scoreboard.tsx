import type { ComponentChildren, VNode } from "preact";
import { colorOf } from "../../../shared/protocol/pieces.ts";
import type { ShownMatch } from "./shown-match.ts";

export function Scoreboard({
  match,
  seatStatus,
}: {
  match: ShownMatch;
  seatStatus?: ((seat: number) => ComponentChildren) | undefined;
}): VNode {
  return (
    <ul class="scoreboard plain-list" aria-label="Scores">
      {match.board.sides.map(({ score, conceded }, seat) => (
        <li key={seat} class={`seat-${seat}`}>
          <b class="score">{score}</b>
          <span class="player">
            <bdi>{match.players[seat]}</bdi>
          </span>
          <small>
            <span class="seat-name">
              {colorOf(seat)}
              {seat === match.ownSeat && " (you)"}
            </span>{" "}
            {conceded ? "conceded" : seatStatus?.(seat)}
          </small>
        </li>
      ))}
    </ul>
  );
}
