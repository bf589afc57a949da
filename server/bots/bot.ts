import type { Board } from "../../shared/protocol/board.ts";
import type { Answer, Prompt } from "../../shared/protocol/prompts.ts";
import { required } from "../../shared/required.ts";

/** A number from 0 up to 1. It has nothing to do with the match's dice. */
export type Random = () => number;

/** An hour holds about this many rounds. */
export const USUAL_ROUNDS = 10;

/** A bot gets the public board, its own prompt and the round in which the clock should run out, and nothing else. */
export type Bot = (board: Readonly<Board>, prompt: Prompt, random: Random, lastRound?: number) => Answer;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return required(items[Math.floor(random() * items.length)], "item to pick");
}

/** The first of those that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return required(items[scores.indexOf(Math.max(...scores))], "item to pick");
}
