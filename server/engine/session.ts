import { copy } from "./copy.ts";
import { Refusal, TapeMismatch } from "./errors.ts";
import { Tracker } from "./tracker.ts";
import type { Chance, Checkpoint, Flow, GameTypes, Program, Question, Ruleset, Save, TapeEntry } from "./types.ts";

export interface SessionOptions<Types extends GameTypes> {
  readonly ruleset: Ruleset<Types>;
  readonly chance: Chance;
  /** Keeps the first checkpoint and lets the tape grow, which is quicker for a game that nobody stores. */
  readonly singleCheckpoint?: boolean;
}

export function firstSave<Types extends GameTypes>(state: Types["state"]): Save<Types> {
  return { checkpoint: { state, draws: 0, prompts: 0 }, tape: [], events: 0 };
}

/** Runs a game from a save until it needs an answer. If the rules throw, restore the last save into a new session. */
export class Session<Types extends GameTypes> {
  readonly state: Types["state"];
  readonly #options: SessionOptions<Types>;
  readonly #program: Program<Types>;
  readonly #tracker = new Tracker<Types["state"]>();
  #checkpoint: Checkpoint<Types>;
  #tape: TapeEntry<Types>[] = [];
  /** What is left of a save's tape, last entry first. */
  readonly #toReplay: TapeEntry<Types>[];
  #draws: number;
  #promptCount: number;
  #eventsSinceCheckpoint = 0;
  #events: Types["event"][] = [];
  #step: Flow<Types, void> | undefined;
  #prompts: Types["prompt"][] = [];
  /** By position in `#prompts`; undefined until given. */
  #answers: unknown[] = [];

  constructor({ checkpoint, tape }: Save<Types>, options: SessionOptions<Types>) {
    this.#options = options;
    this.#checkpoint = checkpoint;
    this.state = copy(checkpoint.state);
    this.#draws = checkpoint.draws;
    this.#promptCount = checkpoint.prompts;
    this.#toReplay = tape.toReversed();
    this.#program = options.ruleset(this.state, {
      emit: (event) => {
        this.#events.push(event);
        this.#eventsSinceCheckpoint++;
      },
      draw: (sides, purpose) => this.#draw(sides, purpose),
      nextDraw: () => this.#draws,
    });
    this.#step = this.#program.nextStep();
    this.#run();
    this.#replay();
  }

  /** Those of the current decision, answered or not. Empty once the game is over. */
  get prompts(): readonly Types["prompt"][] {
    return this.#prompts;
  }

  get unanswered(): Types["prompt"][] {
    return this.#prompts.filter((_, index) => this.#answers[index] === undefined);
  }

  /** An answer that is waiting for the other seats' answers, and can still be changed. */
  sealedAnswer(prompt: Types["prompt"]): unknown {
    return this.#answers[this.#prompts.indexOf(prompt)];
  }

  answer(seat: number, promptId: number, answer: unknown): void {
    const index = this.#prompts.findIndex(({ id }) => id === promptId);
    const prompt = this.#prompts[index];
    if (!prompt) throw new Refusal("That decision is no longer open.");
    if (prompt.seat !== seat || this.#program.hasLeft(seat)) throw new Refusal("That decision is not yours.");
    const problem = this.#program.answerProblem(prompt, answer);
    if (problem) throw new Refusal(problem);
    if (this.#answers[index] !== undefined) {
      this.#tape = this.#tape.filter(
        (entry) => typeof entry === "number" || !("prompt" in entry) || entry.prompt !== promptId,
      );
    }
    this.#tape.push({ prompt: promptId, answer });
    this.#answers[index] = answer;
    this.#run();
  }

  signal(signal: Types["signal"]): void {
    const problem = this.#program.signalProblem(signal);
    if (problem) throw new Refusal(problem);
    this.#tape.push({ signal });
    if (this.#program.applySignal(signal) === "abandonStep") this.#startNextStep();
    this.#run();
  }

  /** The events since the last call, or since the checkpoint for a session just restored. */
  takeEvents(): Types["event"][] {
    const events = this.#events;
    this.#events = [];
    return events;
  }

  /** A copy of the state that shares what it can with the last one. */
  snapshot(): Types["state"] {
    return this.#tracker.snapshot(this.state);
  }

  save(): Save<Types> {
    return { checkpoint: this.#checkpoint, tape: [...this.#tape], events: this.#eventsSinceCheckpoint };
  }

  #draw(sides: number, purpose: string): number {
    const value = this.#toReplay.pop() ?? this.#options.chance(this.#draws, sides, purpose);
    if (typeof value !== "number" || value >= sides) throw new TapeMismatch("The rules drew something not on the tape");
    this.#draws++;
    this.#tape.push(value);
    return value;
  }

  #replay(): void {
    for (let entry = this.#toReplay.pop(); entry !== undefined; entry = this.#toReplay.pop()) {
      if (typeof entry === "number") throw new TapeMismatch("The tape holds a draw that the rules did not make");
      try {
        if ("signal" in entry) this.signal(entry.signal);
        else this.answer(this.#prompts.find(({ id }) => id === entry.prompt)?.seat ?? -1, entry.prompt, entry.answer);
      } catch (error) {
        throw error instanceof Refusal ? new TapeMismatch(error.message) : error;
      }
    }
  }

  #run(): void {
    while (this.#step && this.#isAnswered()) {
      const next = this.#step.next(this.#answers);
      if (next.done) this.#startNextStep();
      else this.#open(next.value);
    }
  }

  #isAnswered(): boolean {
    let isAnswered = true;
    for (const [index, prompt] of this.#prompts.entries()) {
      if (this.#program.hasLeft(prompt.seat)) this.#answers[index] = prompt.default;
      else if (this.#answers[index] === undefined) isAnswered = false;
    }
    return isAnswered;
  }

  #open(questions: Question<Types>[]): void {
    this.#prompts = questions.map((question) => Object.assign(question, { id: ++this.#promptCount }) as never);
    this.#answers = [];
  }

  #startNextStep(): void {
    this.#open([]);
    if (!this.#options.singleCheckpoint) {
      this.#checkpoint = { state: this.snapshot(), draws: this.#draws, prompts: this.#promptCount };
      this.#eventsSinceCheckpoint = 0;
      this.#tape = [];
    }
    this.#step = this.#program.nextStep();
  }
}
