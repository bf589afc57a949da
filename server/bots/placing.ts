import type { Pose } from "../../shared/geometry/base.ts";
import { placementProblem } from "../../shared/geometry/placement.ts";
import type { Piece, PlacePrompt } from "../../shared/protocol/prompts.ts";

const TRIES = 30;

/** The first legal pose that `propose` comes up with, or else the prompt's suggestion. */
export function placeSomewhere(prompt: PlacePrompt, piece: Piece, propose: () => Pose): PlacePrompt["default"] {
  for (let tried = 0; tried < TRIES; tried++) {
    const pose = propose();
    if (!placementProblem(piece, pose)) return { piece: piece.id, x: pose.x, y: pose.y, heading: pose.heading };
  }
  return prompt.default;
}
