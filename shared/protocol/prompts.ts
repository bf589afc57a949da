import type { DialEntry, ManeuverColor } from "../catalog/types.ts";
import type { Pose } from "../geometry/base.ts";
import type { Echo } from "../geometry/echo.ts";
import type { ManeuverId } from "../geometry/maneuver.ts";
import type { Placement } from "../geometry/placement.ts";
import type { Roll } from "../odds/attack-odds.ts";

export interface Option {
  readonly id: string;
  readonly label: string;
  /** For an ability: roughly what using it now is worth, in points. Below 0, a bot leaves it. */
  readonly hint?: number;
  /** The id of the card that it comes from. */
  readonly card?: string;
  /** For an attack: the dice that it starts with, standing bonuses included. */
  readonly roll?: Roll;
  /** For a maneuver. */
  readonly color?: ManeuverColor;
}

/** What a player wants done when one of their optional cards could be used. */
export const CARD_MODES = ["ask", "always", "never"] as const;
export type CardMode = (typeof CARD_MODES)[number];

/** The option that declines an action, an attack or an ability. */
export const PASS = "pass";

interface Asked<Kind extends string, Answer> {
  /** Answers name this, so a stale or repeated one is harmless. */
  readonly id: number;
  readonly seat: number;
  readonly kind: Kind;
  readonly text: string;
  /** Always a legal answer. */
  readonly default: Answer;
}

export type ChoiceTopic = "order" | "action" | "attack" | "ability" | "maneuver" | "discard" | "detail";

/** Answered with an option's id. */
export interface ChoicePrompt extends Asked<"choice", string> {
  readonly topic: ChoiceTopic;
  /** The ship that the choice is about, or "". */
  readonly ship: string;
  readonly options: readonly Option[];
}

/** Answered with a maneuver for each ship, by ship id. Sealed. */
export interface PlanPrompt extends Asked<"plan", Readonly<Record<string, ManeuverId>>> {
  readonly ships: readonly { readonly ship: string; readonly dial: readonly DialEntry[] }[];
}

export type ShieldOrder = "raise" | "stayCloaked" | "leaveDown";

/** The End Phase's choice for each ship whose shields are down. Sealed. */
export interface ShieldsPrompt extends Asked<"shields", Readonly<Record<string, ShieldOrder>>> {
  readonly ships: readonly { readonly ship: string; readonly orders: readonly ShieldOrder[] }[];
}

export interface Piece extends Placement {
  readonly id: string;
  readonly name: string;
}

/** Answered with one of the pieces and where it goes. */
export interface PlacePrompt extends Asked<"place", Pose & { readonly piece: string }> {
  /** The rule that lets the piece enter play. */
  readonly permission: string;
  readonly pieces: readonly Omit<Piece, "avoid">[];
  /** The same for every piece, and long on a crowded table, so it is sent once. */
  readonly avoid: Piece["avoid"];
}

export function piecesOf({ pieces, avoid }: PlacePrompt): Piece[] {
  return pieces.map((piece) => ({ ...piece, avoid }));
}

/** Answered with a sideways move, or null to take a different action. */
export interface EchoPrompt extends Asked<"echo", Echo | null> {
  readonly ship: string;
  readonly start: Pose & { readonly size: number };
  /** One legal echo for each side and template that has any. */
  readonly lanes: readonly Echo[];
  readonly placement: Placement;
}

/** Answered with positions in the roll; none backs out. */
export interface DicePrompt extends Asked<"dice", readonly number[]> {
  readonly ship: string;
  readonly pool: "attackDice" | "defenseDice";
  readonly selectable: readonly number[];
  /** How many may be chosen. */
  readonly most: number;
}

export type Prompt = ChoicePrompt | PlanPrompt | ShieldsPrompt | PlacePrompt | EchoPrompt | DicePrompt;
export type Answer = Prompt["default"];

/** A bot's answer to the prompt with this id. */
export interface Advice {
  readonly prompt: number;
  readonly answer: Answer;
}

/** What reaches a match from outside, unasked. */
export type Signal =
  | { type: "timeUp" }
  | { type: "concede" | "stop"; seat: number }
  | { type: "setCardMode"; seat: number; card: number; mode: CardMode };
export type Input = Signal | { type: "answer"; seat: number; prompt: number; answer: Answer };
