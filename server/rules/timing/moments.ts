import type { BarAction, DialEntry } from "../../../shared/catalog/types.ts";
import type { Arc } from "../../../shared/geometry/measure.ts";
import type { Damage, DieName, Face } from "../../../shared/odds/dice.ts";
import type { CardAboard, Combatant, Die } from "../../../shared/protocol/board.ts";
import type { DestructionCause } from "../../../shared/protocol/events.ts";

export interface Weapon {
  readonly id: string;
  readonly name: string;
  readonly dice: number;
  readonly arcs: readonly Arc[];
  readonly ranges: readonly number[];
  /** Only primary weapons get range bonuses. */
  readonly isPrimary: boolean;
}

export interface Attack {
  readonly attacker: Combatant;
  readonly defender: Combatant;
  readonly weapon: Weapon;
  /** Never above 3. */
  readonly range: number;
  readonly obstructed: boolean;
  readonly attackDice: Die[];
  readonly defenseDice: Die[];
  /** The uncancelled results, once they have been compared. */
  damage: Damage;
  cancelled: boolean;
}

/** An action or ability between its initiation and its results. */
export interface Initiation {
  readonly ability: string;
  readonly isAction: boolean;
  cancelled: boolean;
}

/** Every window, in the order of a round, with what its abilities can read and change. Each opens for one ship. */
export interface Moments {
  gameStart: null;
  planningStart: null;
  dialsLocked: null;
  activationStart: null;
  dialRevealed: { entry: DialEntry };
  /** The maneuver overlapped a ship or an obstacle. */
  overlapped: { readonly bumped: readonly Combatant[]; readonly metObstacle: boolean };
  hazardMet: { readonly hazard: string; nullified: boolean };
  powerChecked: DialEntry;
  afterMove: DialEntry;
  action: { readonly bar: readonly BarAction[] };
  /** Responses to whatever the ship has just initiated. */
  initiated: Initiation;
  afterAction: Initiation;
  activationEnd: null;
  combatStart: null;
  beforeAttack: null;
  // For the attacker and the defender in turn.
  attackDeclared: Attack;
  attacked: Attack;
  // For the attacker, the defender, then the attacker.
  rollAttackDice: Attack;
  opposeAttackDice: Attack;
  modifyAttackDice: Attack;
  // For the defender, the attacker, then the defender.
  rollDefenseDice: Attack;
  opposeDefenseDice: Attack;
  modifyDefenseDice: Attack;
  // For the attacker, if anything is uncancelled.
  attackHits: Attack;
  dealDamage: Attack;
  sufferDamage: Damage & { readonly cause: DestructionCause };
  afterAttack: Attack;
  afterDefense: Attack;
  destructionDue: { readonly cause: DestructionCause; prevented: boolean };
  /** The ship has left the table, for whatever reason. */
  destroyed: { readonly cause: DestructionCause };
  endPhase: null;
  diceRolled: { readonly die: DieName; readonly faces: Face[] };
}

/** Every value that a standing modifier can change, and what it is being worked out for. */
export interface Values {
  skill: { value: number; moment: null };
  agility: { value: number; moment: null };
  primaryWeapon: { value: number; moment: null };
  dial: { value: readonly DialEntry[]; moment: null };
  /** The part of the dial that may be chosen. */
  choosableDial: { value: readonly DialEntry[]; moment: null };
  actionBar: { value: readonly BarAction[]; moment: null };
  mayAct: { value: boolean; moment: null };
  weapons: { value: readonly Weapon[]; moment: null };
  mayAttack: { value: boolean; moment: { readonly defender: Combatant } };
  attackDice: { value: number; moment: Attack };
  defenseDice: { value: number; moment: Attack };
  cardUsable: { value: boolean; moment: CardAboard };
}

export type WindowName = keyof Moments;
export type ValueName = keyof Values;
