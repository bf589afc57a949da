import type { Board } from "../../shared/protocol/board.ts";
import type { Answer, Prompt } from "../../shared/protocol/prompts.ts";
import { admiral } from "./admiral/admiral.ts";

/** All that a seat may see, and so all that a thread is sent. */
export interface Question {
  readonly board: Board;
  readonly prompt: Prompt;
  readonly lastRound: number;
}

/** A worker thread runs this. */
export default function think({ board, prompt, lastRound }: Question): Answer {
  return admiral(board, prompt, Math.random, lastRound);
}
