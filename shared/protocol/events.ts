import type { ManeuverColor } from "../catalog/types.ts";
import type { Base, Pose } from "../geometry/base.ts";
import type { ManeuverId } from "../geometry/maneuver.ts";
import type { Line } from "../geometry/polygon.ts";
import type { DieName, Face } from "../odds/dice.ts";
import type { EndReason, Phase } from "./board.ts";
import type { ShieldOrder } from "./prompts.ts";

export type Outline = [x: number, y: number][];
export type DestructionCause = "attack" | "obstacle" | "damageCard" | "effect" | "fled" | "conceded";
export type RollReason = "attack" | "defense" | "reroll" | "obstacle" | "damageCard" | "ability" | "rollOff";
/** The question at which a hazard ended. */
export type HazardOutcome = "untriggered" | "nullified" | "overcome" | "lasts" | "discarded" | "stays";

/** Where in the match's random stream a result came from. A roll takes one draw for each die. */
interface Drawn {
  draw: number;
}

interface RulesEvents {
  phaseStarted: { round: number; phase: Phase };
  lotDrawn: Drawn & { reason: "initiative" | "nearest"; among: string[]; chosen: string };
  /** `seat` is null for the Cube, and `ship` for a roll-off. */
  diceRolled: Drawn & { die: DieName; faces: Face[]; reason: RollReason; seat: number | null; ship: string | null };
  wreckPlaced: { seat: number; wreck: string; name: string; outline: Outline };
  shipDeployed: { ship: string; to: Pose };
  maneuverRevealed: { ship: string; maneuver: ManeuverId; color: ManeuverColor };
  maneuverReplaced: { ship: string; maneuver: ManeuverId; color: ManeuverColor };
  /** With no maneuver, it was a sensor echo. */
  shipMoved: { ship: string; maneuver: ManeuverId | null; from: Pose; to: Pose; bumped: string[] };
  auxiliaryPowerChanged: { ship: string; tokens: number };
  hazardMet: { ship: string; hazard: string; name: string; outcome: HazardOutcome };
  abilityUsed: { ship: string; ability: string; label: string; isAction: boolean };
  attackDeclared: {
    round: number;
    seat: number;
    ship: string;
    weapon: string;
    range: number;
    obstructed: boolean;
    line: Line;
  };
  diceChanged: { ship: string; pool: "attackDice" | "defenseDice"; faces: Face[] };
  attackResolved: { attacker: string; defender: string; hits: number; crits: number };
  shieldsLost: { ship: string; count: number };
  /** A face-down card has no id. */
  damageCardDealt: Drawn & { ship: string; card: string | null };
  damageCardTurnedDown: { ship: string; card: string };
  criticalStruck: { ship: string; card: string };
  cardDiscarded: { ship: string; card: string; name: string };
  /** `by` is the attacker, or the ship whose card did it. */
  damageTaken: { ship: string; cause: DestructionCause; by: string | null; hits: number; crits: number };
  /** Something else that a card did to a ship. The text follows the ship's name, as in "repairs 1 shield". */
  effect: { ship: string; text: string };
  shieldsOrdered: { ship: string; order: ShieldOrder };
  shipDestroyed: { round: number; ship: string; cause: DestructionCause };
  volleyDeclared: {
    round: number;
    ships: (Base & { id: string; seat: number })[];
    wrecks: { id: string; outline: Outline }[];
    targets: string[];
    dice: number;
  };
  cubeFired: { round: number; ship: string } & (
    | { outcome: "rolled"; dice: number; range: number; line: Line }
    | { outcome: "blocked"; wreck: string; line: Line }
    | { outcome: "cancelled" }
  );
  cubeDamaged: { round: number; seat: number; ship: string; points: number } & (
    | { cause: "attack"; hits: number; crits: number }
    | { cause: "coordinated" | "effect" }
  );
  timeExpired: { round: number };
  seatConceded: { seat: number };
  matchEnded: { scores: number[]; winner: number; battlePoints: number[]; reason: EndReason };
}

/** What the host adds to the log. The rules know nothing of these. */
interface HostEvents {
  timedOut: { seat: number };
  seatAway: { seat: number };
  seatBack: { seat: number };
  clockPaused: object;
  /** `seat` is null if an event's organizer did it. */
  clockResumed: { seat: number | null };
  /** The rules changed under a save. The stream of draws goes back to `draw`, so the same dice fall again. */
  stepRestarted: Drawn;
}

type Tagged<Events> = { [Type in keyof Events]: { type: Type } & Events[Type] }[keyof Events];

export type RulesEvent = Tagged<RulesEvents>;
export type MatchEvent = RulesEvent | Tagged<HostEvents>;
export type EventOf<Type extends MatchEvent["type"]> = Extract<MatchEvent, { type: Type }>;

const HOST_EVENTS: Record<keyof HostEvents, true> = {
  timedOut: true,
  seatAway: true,
  seatBack: true,
  clockPaused: true,
  clockResumed: true,
  stepRestarted: true,
};

export function isRulesEvent(event: MatchEvent): event is RulesEvent {
  return !Object.hasOwn(HOST_EVENTS, event.type);
}
