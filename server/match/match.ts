import jsonPatch, { type Operation } from "fast-json-patch";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import type { Board } from "../../shared/protocol/board.ts";
import type { MatchEvent } from "../../shared/protocol/events.ts";
import type { Input } from "../../shared/protocol/prompts.ts";
import { initialState } from "../content/wolf-359/setup.ts";
import { Session, type SessionOptions, firstSave } from "../engine/session.ts";
import type { AttackWing } from "../rules/game.ts";

export type MatchSession = Session<AttackWing>;
export type MatchOptions = SessionOptions<AttackWing>;

/** What one command did. A match's journal is a list of these. */
export interface Entry {
  readonly inputs: Input[];
  readonly events: MatchEvent[];
  readonly patch: Operation[];
}

/** A value as it comes back from storage: with no undefined fields and no negative zero. */
export function asStored<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function startSession(fleets: readonly Fleet[], options: MatchOptions): MatchSession {
  return new Session(firstSave<AttackWing>(initialState(fleets)), options);
}

export function feed(session: MatchSession, input: Input): void {
  if (input.type === "answer") session.answer(input.seat, input.prompt, input.answer);
  else session.signal(input);
}

/** A session, and the record of what went in and what was shown. */
export class Match {
  readonly session: MatchSession;
  #shown: Board | undefined;
  #inputs: Input[] = [];
  #events: MatchEvent[] = [];

  constructor(session: MatchSession, shown?: Board) {
    this.session = session;
    this.#shown = shown;
  }

  /** The board as of the last entry. It is replaced, never changed. */
  get shown(): Board | undefined {
    return this.#shown;
  }

  apply(input: Input): void {
    feed(this.session, input);
    this.#inputs.push(input);
    this.#events.push(...this.session.takeEvents());
  }

  /** Logs something that the rules did not do. */
  note(event: MatchEvent): void {
    this.#events.push(event);
  }

  takeEntry(): Entry {
    const { board } = this.session.snapshot();
    const entry = {
      inputs: this.#inputs,
      events: [...this.#events, ...this.session.takeEvents()],
      patch: jsonPatch.compare(this.#shown ?? {}, board),
    };
    this.#shown = board;
    this.#inputs = [];
    this.#events = [];
    return entry;
  }
}
