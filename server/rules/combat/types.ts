import type { Arc } from "../../../shared/geometry/measure.ts";
import type { Damage, DieName, Face } from "../../../shared/odds/dice.ts";
import type { Combatant, Copy, Die } from "../../../shared/protocol/board.ts";
import type { DicePrompt } from "../../../shared/protocol/prompts.ts";
import type { Flow } from "../game.ts";

export type Pool = DicePrompt["pool"];

export interface Weapon {
  readonly id: string;
  readonly name: string;
  readonly dice: number;
  readonly arcs: readonly Arc[];
  readonly ranges: readonly number[];
  /** Only primary weapons get range bonuses. */
  readonly isPrimary: boolean;
  /** The card that it comes from. */
  readonly copy?: Copy;
  /** The defender rolls no dice. */
  readonly noDefense?: boolean;
  /** No token can be spent on its dice. */
  readonly noTokens?: boolean;
  /** It is made outside the ship's turn to fire. */
  readonly isExtra?: boolean;
  /** It is the second of a pair of attacks, and so leads to no third. */
  readonly isRepeat?: boolean;
  /** As a follow-up, it cannot be declined. */
  readonly isForced?: boolean;
  readonly spendsLock?: () => boolean;
  readonly canFire?: (defender: Combatant) => boolean;
  readonly pay?: (defender: Combatant) => Flow;
  /** What it is worth beyond its dice, in points. */
  readonly hint?: number;
}

/** How a roll is made up, which abilities can change until it is rolled. */
export interface Makeup {
  extraDice: number;
  /** These stand in for as many dice, and are not rolled. */
  readonly presets: Face[];
  /** These are rolled in place of as many ordinary dice. */
  readonly specialDice: DieName[];
  /** Bonus dice for the round that are being kept for a later roll. */
  heldBack: number;
  /** How far below 0 penalties took the count. */
  shortfall: number;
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
  readonly makeup: Readonly<Record<Pool, Makeup>>;
  /** The roll that is being made or modified. */
  pool: Pool;
  keepsCloak: boolean;
  cancelled: boolean;
  /** Something was uncancelled, whatever became of the damage afterwards. */
  hit: boolean;
  damage: Damage;
  /** What the defender's shields and hull lost. */
  dealt: number;
}
