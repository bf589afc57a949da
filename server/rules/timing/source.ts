import type { Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import type { Option } from "../../../shared/protocol/prompts.ts";
import type { Effect, Flow, Game } from "../game.ts";
import type { Moments, ValueName, Values, WindowName } from "./moments.ts";

export interface Context<Moment> {
  readonly game: Game;
  /** The ship that carries the card, or that the rule applies to. */
  readonly ship: Ship;
  readonly copy: Copy;
  /** Whom the window opened for. It differs from `ship` only with the scope "anyShip". */
  readonly subject: Combatant;
  readonly moment: Moment;
}

export interface Use<Moment, Choice = unknown> extends Context<Moment> {
  /** The id of the chosen target, or "". */
  readonly target: string;
  readonly choice: Choice;
}

/** Whether it takes notice only of its own ship, which is the default, or of all. */
export type Scope = "own" | "anyShip";

export interface Cost<Moment> {
  canPay(context: Context<Moment>): boolean;
  pay: Effect<Context<Moment>>;
}

/** Everything but `prepare` and `resolve` is declared, so that legal options can be listed without running any. */
export interface Ability<Window extends WindowName, Choice = unknown> {
  readonly id: string;
  readonly label: string;
  readonly window: Window;
  readonly scope?: Scope;
  /** An optional ability works once a round, unless it says otherwise. */
  readonly frequency?: "compulsory" | "oncePerRound" | "oncePerWindow" | "unlimited";
  readonly when?: (context: Context<Moments[Window]>) => boolean;
  readonly targets?: (context: Context<Moments[Window]>) => readonly Option[];
  /** Further choices, made before any cost is paid. Returning null backs out. */
  readonly prepare?: (context: Context<Moments[Window]>) => Flow<Choice | null>;
  readonly cost?: Cost<Moments[Window]>;
  readonly resolve: Effect<Use<Moments[Window], Choice>>;
}

/** It applies unasked, and nothing can respond to it. */
export interface Modifier<Name extends ValueName> {
  readonly value: Name;
  readonly scope?: Scope;
  /** It sets the value outright, so it comes after those that adjust it. */
  readonly overrides?: boolean;
  readonly apply: (value: Values[Name]["value"], context: Context<Values[Name]["moment"]>) => Values[Name]["value"];
}

export type AnyAbility = { [Window in WindowName]: Ability<Window> }[WindowName];
export type AnyModifier = { [Name in ValueName]: Modifier<Name> }[ValueName];

/** Anything that bends the game: a standing rule, or each copy that a ship has of a card, critical or effect. */
export interface Source {
  readonly id: string;
  readonly kind: "rule" | "cards" | "criticals" | "effects";
  readonly abilities?: readonly AnyAbility[];
  readonly modifiers?: readonly AnyModifier[];
  /** For a critical that acts once, as it is dealt, and then turns face down. */
  readonly whenDealt?: Effect<Context<null>>;
}

/** Ties the type of `prepare`'s result to `resolve`, then forgets it. */
export function ability<Window extends WindowName, Choice = undefined>(declared: Ability<Window, Choice>): AnyAbility {
  return declared as unknown as AnyAbility;
}
