import type { ChoiceTopic, Option } from "../../shared/protocol/prompts.ts";
import { required } from "../../shared/required.ts";
import type { Flow, Question } from "./game.ts";

export function* ask<Asked extends Question>(question: Asked): Flow<AnswerTo<Asked>> {
  return (yield [question])[0] as AnswerTo<Asked>;
}

/** Each seat chooses in secret, and nothing resolves until all have chosen. */
export function* askSealed<Asked extends Question>(questions: Asked[]): Flow<AnswerTo<Asked>[]> {
  return (questions.length === 0 ? [] : yield questions) as AnswerTo<Asked>[];
}

type AnswerTo<Asked extends Question> = Extract<Question, { kind: Asked["kind"] }>["default"];

export interface Choice {
  readonly seat: number;
  readonly topic: ChoiceTopic;
  readonly ship: string;
  readonly text: string;
  readonly options: readonly Option[];
  /** The first option, unless given. */
  readonly default?: string | undefined;
}

/** Asks only if there is more than one option. */
export function* choose({ seat, topic, ship, text, options, default: preferred }: Choice): Flow<string> {
  const first = required(options[0], "option").id;
  if (options.length === 1) return first;
  return yield* ask({ kind: "choice", seat, topic, ship, text, options, default: preferred ?? first });
}
