import type { Board } from "../../../shared/protocol/board.ts";
import type { Prompt } from "../../../shared/protocol/prompts.ts";

export interface ControlProps<Asked extends Prompt> {
  readonly prompt: Asked;
  readonly board: Board;
  /** The answer that is waiting for the other seats, if there is one. */
  readonly sealed: Asked["default"] | undefined;
  readonly onAnswer: (answer: Asked["default"]) => void;
}
