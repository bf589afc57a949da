import type { Board } from "../../../shared/protocol/board.ts";
import type { Answer, Prompt } from "../../../shared/protocol/prompts.ts";
import { type Random, USUAL_ROUNDS } from "../bot.ts";
import { ensign } from "../ensign.ts";
import { planFleet } from "./plan.ts";
import { setUp } from "./setup.ts";

/** Sets up and plans in its own way, and takes actions and uses cards as an ensign does. */
export function admiral(board: Readonly<Board>, prompt: Prompt, random: Random, lastRound = USUAL_ROUNDS): Answer {
  if (prompt.kind === "place" && board.phase === "setup") return setUp(board, prompt, random);
  return prompt.kind === "plan" ? planFleet(board, prompt, lastRound - board.round) : ensign(board, prompt, random);
}
