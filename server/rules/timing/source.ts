import type { Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import type { Option } from "../../../shared/protocol/prompts.ts";
import type { Effect, Flow, Game } from "../game.ts";
import type { Moments, ValueName, Values, WindowName } from "./moments.ts";

export interface Context<Moment> {
  readonly game: Game;
  /** The ship that carries the card, or that the rule applies to. */
  readonly ship: Ship;
  /** The card, critical, effect or token itself. */
  readonly copy: Copy;
  /** Whom the window opened for. It differs from `ship` only with the scope "anyShip". */
  readonly subject: Combatant;
  readonly moment: Moment;
}

export interface Aimed<Moment> extends Context<Moment> {
  /** The id of the chosen target, or "". */
  readonly target: string;
}

export interface Use<Moment, Choice = unknown> extends Aimed<Moment> {
  readonly choice: Choice;
}

export interface Target extends Option {
  /** It stands for something that a face-down card could offer, and does not. */
  readonly isDecoy?: boolean;
}

export interface Reach {
  /** Whether it takes notice only of its own ship, which is the default, or of all. */
  readonly scope?: "own" | "anyShip";
  /** It works even while its card is disabled or discarded. */
  readonly anyState?: boolean;
  /** It works even though its ship has just been destroyed. */
  readonly evenIfDestroyed?: boolean;
}

export interface Cost<Moment> {
  readonly canPay: (context: Context<Moment>) => boolean;
  readonly pay: Effect<Aimed<Moment>>;
}

/** Everything but `prepare` and `resolve` is declared, so that legal options can be listed without running any. */
export interface Ability<Window extends WindowName, Choice = unknown> extends Reach {
  readonly id: string;
  readonly label: string;
  readonly window: Window;
  /** An optional ability works once a round, unless it says otherwise. */
  readonly frequency?: "compulsory" | "oncePerRound" | "oncePerWindow" | "unlimited";
  /** The action that this is, if it is one that a ship can come by in other ways too. */
  readonly countsAs?: string;
  /** It is offered in the action step without being an action, as a card that grants a free action is. */
  readonly isGrant?: boolean;
  /** A compulsory ability that is worth a line in the log. Optional ones always get one. */
  readonly isAnnounced?: boolean;
  readonly when?: (context: Context<Moments[Window]>) => boolean;
  readonly targets?: (context: Context<Moments[Window]>) => readonly Target[];
  readonly hint?: (context: Aimed<Moments[Window]>) => number;
  /** Further choices, made before any cost is paid. Returning null backs out. */
  readonly prepare?: (context: Aimed<Moments[Window]>) => Flow<Choice | null>;
  readonly cost?: Cost<Moments[Window]>;
  readonly resolve: Effect<Use<Moments[Window], Choice>>;
}

/** It applies unasked, and nothing can respond to it. */
export interface Modifier<Name extends ValueName> extends Reach {
  readonly value: Name;
  /** It sets the value outright, so it comes after those that adjust it. */
  readonly overrides?: boolean;
  readonly apply: (value: Values[Name]["value"], context: Context<Values[Name]["moment"]>) => Values[Name]["value"];
}

export type AnyAbility = { [Window in WindowName]: Ability<Window> }[WindowName];
export type AnyModifier = { [Name in ValueName]: Modifier<Name> }[ValueName];

/** Anything that bends the game. */
export interface Source {
  readonly id: string;
  /**
   * Where its copies are: a standing rule is in force for every ship; cards, criticals and effects for the ship that
   * has them; a fleet's cards for each of its ships; and tokens that a card laid on the table for every ship.
   */
  readonly kind: "rule" | "cards" | "criticals" | "effects" | "fleetCards" | "obstacles";
  readonly abilities?: readonly AnyAbility[];
  readonly modifiers?: readonly AnyModifier[];
  /** For a critical that acts once, as it is dealt, and then turns face down. */
  readonly whenDealt?: Effect<Context<null>>;
  /** For a card: the tokens that it starts with, and the other sources that it can bring into play. */
  readonly tokens?: number;
  readonly brings?: readonly Source[];
  /** For a card that can be bought face down: the type that its back shows. */
  readonly hidesAs?: string;
}

/** Ties the type of `prepare`'s result to `resolve`, then forgets it. */
export function ability<Window extends WindowName, Choice = undefined>(declared: Ability<Window, Choice>): AnyAbility {
  return declared as unknown as AnyAbility;
}
