import type { CardAboard, Ship } from "../../shared/protocol/board.ts";
import { labelOf } from "../../shared/protocol/pieces.ts";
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

/** `chooser`'s owner picks one of the cards. Copies that are alike are one option. */
export function* chooseCard(
  chooser: Ship,
  cards: readonly CardAboard[],
  purpose: string,
  topic: ChoiceTopic = "detail",
): Flow<CardAboard | undefined> {
  const idOf = ({ id, state }: CardAboard): string => (state === "disabled" ? `${id}:disabled` : id);
  const byId = new Map(cards.map((card) => [idOf(card), card]));
  if (byId.size === 0) return undefined;
  const options = [...byId].map(([id, { name, state }]) => ({
    id,
    label: state === "disabled" ? `${name} (disabled)` : name,
  }));
  const text = `${labelOf(chooser)}: ${purpose}`;
  return byId.get(yield* choose({ seat: chooser.seat, topic, ship: chooser.id, text, options }));
}

/** Picks `count` of the cards, one after another. With no more than that, there is nothing to ask. */
export function* chooseCards(
  chooser: Ship,
  cards: readonly CardAboard[],
  count: number,
  purpose: string,
  topic?: ChoiceTopic,
): Flow<CardAboard[]> {
  if (cards.length <= count) return [...cards];
  const chosen: CardAboard[] = [];
  while (chosen.length < count) {
    const rest = cards.filter((card) => !chosen.includes(card));
    chosen.push(required(yield* chooseCard(chooser, rest, purpose, topic), "card"));
  }
  return chosen;
}
