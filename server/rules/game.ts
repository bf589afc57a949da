import type { ManeuverId } from "../../shared/geometry/maneuver.ts";
import type { Board } from "../../shared/protocol/board.ts";
import type { DamageCardId } from "../../shared/protocol/damage-deck.ts";
import type { RulesEvent } from "../../shared/protocol/events.ts";
import type { CardMode, Prompt, Signal } from "../../shared/protocol/prompts.ts";
import type * as engine from "../engine/types.ts";
import type { Book } from "./timing/book.ts";

/** A coarse piece of the game. A save goes back no further than the start of one. */
export interface Step {
  readonly name: string;
  readonly ships?: readonly string[];
  readonly dice?: number;
}

/** A deck has no order: each card is drawn at random when it is needed. */
export interface DamageDeck {
  cards: DamageCardId[];
  discards: DamageCardId[];
}

/** Nothing here is part of the board, which is all that spectators and rivals get. */
export interface Secrets {
  /** By ship, until revealed. */
  dials: Record<string, ManeuverId>;
  /** By seat. */
  decks: DamageDeck[];
  /** By ship. */
  faceDownDamage: Record<string, DamageCardId[]>;
  /** The id of each face-down card, and each card's mode if it is not "ask", by uid. Their owner may see these. */
  faceDownCards: Record<number, string>;
  cardModes: Record<number, CardMode>;
  /** By uid. A price would hint at the card. */
  faceDownCosts: Record<number, number>;
}

export interface State {
  readonly board: Board;
  readonly secrets: Secrets;
  readonly agenda: Step[];
}

export interface AttackWing {
  state: State;
  prompt: Prompt;
  signal: Signal;
  event: RulesEvent;
}

export type Flow<Result = void> = engine.Flow<AttackWing, Result>;
export type Question = engine.Question<AttackWing>;

/** A rule that may or may not need to ask something. */
export type Effect<Context> = (context: Context) => Flow | void;

export type StepRule = (game: Game, step: Step) => Flow | void;

/** The moments that belong to the table as a whole, at which a scenario adds steps of its own. */
export type TableWindow = "setup" | "playersFired" | "roundEnd";

export interface Game extends State, engine.Host<AttackWing> {
  readonly book: Book;
  readonly scenarioSteps: Readonly<Record<TableWindow, readonly Step[]>>;
}

/** Puts steps at the front of the agenda, in order. */
export function doNext(game: Game, ...steps: Step[]): void {
  game.agenda.unshift(...steps);
}
