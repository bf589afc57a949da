/** What the engine needs to know about a game's data. All of it is plain JSON. */
export interface GameTypes {
  state: object;
  prompt: { readonly id: number; readonly seat: number; readonly default: unknown };
  signal: object;
  event: object;
}

type WithoutId<Prompt> = Prompt extends unknown ? Omit<Prompt, "id"> : never;

/** A prompt before the engine has numbered it. */
export type Question<Types extends GameTypes> = WithoutId<Types["prompt"]>;

/** A step yields one question for each seat that must decide, and resumes with the answers in the same order. */
export type Flow<Types extends GameTypes, Result> = Generator<Question<Types>[], Result, unknown[]>;

/** Gives draw number `index` of a match: a whole number below `sides`. */
export type Chance = (index: number, sides: number, purpose: string) => number;

/** The only way out of the rules. */
export interface Host<Types extends GameTypes> {
  emit(event: Types["event"]): void;
  draw(sides: number, purpose: string): number;
  /** The index of the next draw. */
  nextDraw(): number;
}

/** The rules, bound to one state. */
export interface Program<Types extends GameTypes> {
  /** Takes the next step off the agenda; undefined when the game is over. */
  nextStep(): Flow<Types, void> | undefined;
  answerProblem(prompt: Types["prompt"], answer: unknown): string | undefined;
  signalProblem(signal: Types["signal"]): string | undefined;
  applySignal(signal: Types["signal"]): "continue" | "abandonStep";
  /** Prompts for a seat that has left take their defaults. */
  hasLeft(seat: number): boolean;
}

export type Ruleset<Types extends GameTypes> = (state: Types["state"], host: Host<Types>) => Program<Types>;

export interface Checkpoint<Types extends GameTypes> {
  readonly state: Types["state"];
  readonly draws: number;
  readonly prompts: number;
}

/** A draw's value, an answer, or a signal. */
export type TapeEntry<Types extends GameTypes> =
  | number
  | { readonly prompt: number; readonly answer: unknown }
  | { readonly signal: Types["signal"] };

/** The state at the start of a step, and everything that came in since. */
export interface Save<Types extends GameTypes> {
  readonly checkpoint: Checkpoint<Types>;
  readonly tape: readonly TapeEntry<Types>[];
  /** How many events the tape led to. */
  readonly events: number;
}
