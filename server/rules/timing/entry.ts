import { type Pose, outlineOf, roundPose } from "../../../shared/geometry/base.ts";
import type { Zone } from "../../../shared/geometry/placement.ts";
import type { Board, Combatant, Obstacle } from "../../../shared/protocol/board.ts";
import { labelOf, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import type { Piece, PlacePrompt } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { ask } from "../ask.ts";
import type { Flow } from "../game.ts";

/** Nothing enters play without one. Its limits come from here, not from the place. */
export interface Permission {
  readonly name: string;
  readonly seat: number;
  readonly text: string;
  /** They all have the same things to avoid. */
  readonly pieces: readonly Piece[];
  readonly suggestion: PlacePrompt["default"];
}

export function zonesOf(pieces: readonly (Combatant | Obstacle)[]): Zone[] {
  return pieces.map((piece) =>
    "outline" in piece
      ? { name: piece.name, outline: piece.outline }
      : { name: labelOf(piece), outline: outlineOf(piece) },
  );
}

/** Every base and obstacle on the table. */
export function everythingOnTable(board: Board): Zone[] {
  return zonesOf([...board.npcs, ...shipsInPlay(board), ...board.obstacles]);
}

export function* askWhereToEnter({
  name,
  seat,
  text,
  pieces,
  suggestion,
}: Permission): Flow<{ piece: Piece; pose: Pose }> {
  const { avoid } = required(pieces[0], "piece");
  const listed = pieces.map(({ avoid: _avoid, ...piece }) => piece);
  const answer = yield* ask({
    kind: "place",
    seat,
    text,
    permission: name,
    pieces: listed,
    avoid,
    default: suggestion,
  });
  const piece = pieces.find(({ id }) => id === answer.piece);
  return { piece: required(piece, "piece"), pose: roundPose(answer) };
}
