import type { BarAction, DialEntry } from "../../../shared/catalog/types.ts";
import type { Base } from "../../../shared/geometry/base.ts";
import type { Polygon } from "../../../shared/geometry/polygon.ts";
import type { Damage, Face } from "../../../shared/odds/dice.ts";
import type { CardAboard, Combatant, Copy, Die, Obstacle, Ship } from "../../../shared/protocol/board.ts";
import type { DestructionCause } from "../../../shared/protocol/events.ts";
import type { Attack, Weapon } from "../combat/types.ts";

/** An action or ability between its initiation and its results. */
export interface Initiation {
  readonly ability: string;
  readonly isAction: boolean;
  /** The moment of the window in which it was used, and what was chosen for it. */
  readonly moment: unknown;
  readonly choice: unknown;
  cancelled: boolean;
}

export interface ActionTerms {
  /** The bar actions on offer. */
  readonly bar: readonly BarAction[];
  /** They come from the ship's own bar, rather than from a card that names them. */
  readonly isOwnBar: boolean;
  readonly isFree: boolean;
}

export type Token = "evade" | "scan" | "battleStations" | "auxiliaryPower";

/** The ship and card behind an effect. */
export interface Origin {
  readonly ship: Ship;
  readonly copy: Copy;
}

export interface CardLoss {
  /** A card that is taken off this list is spared. */
  cards: CardAboard[];
  readonly change: "disable" | "discard" | "steal";
  readonly by: Origin;
  /** It pays for the ability or attack of `by`. */
  readonly isCost: boolean;
  /** Nothing can spare the cards. */
  readonly isFinal?: boolean;
  /** A response has warded off the rest of the ability too: what it does to upgrades, or all of it. */
  repelled?: "upgrades" | "everything";
}

export interface Harm extends Damage {
  readonly cause: DestructionCause;
  readonly by: Combatant | undefined;
  /** The id of the minefield or obstacle that did it. */
  readonly hazard: string | undefined;
}

export interface Travel {
  readonly start: Base;
  /** Undefined for a sensor echo. */
  readonly entry: DialEntry | undefined;
  /** Did the template or the final base overlap this shape? */
  readonly touches: (outline: Polygon) => boolean;
}

/** Every window, in the order of a round, with what its abilities can read and change. Each opens for one ship. */
export interface Moments {
  /** Before initiative and deployment. */
  setup: null;
  planningStart: null;
  dialsLocked: null;
  /** Skills are read after this window, and after `combatStart`. */
  activationStart: null;
  dialRevealed: { readonly revealed: DialEntry; entry: DialEntry };
  /** A maneuver overlapped a ship or an obstacle. */
  overlapped: { readonly bumped: readonly Combatant[]; readonly metObstacle: boolean; losesAction: boolean };
  hazardMet: { readonly hazard: string; readonly kind: "obstacle" | "minefield" | "critical"; nullified: boolean };
  /** After any maneuver or echo. */
  travelled: Travel;
  /** After any maneuver. */
  powerChecked: DialEntry;
  /** After the planned maneuver only. */
  afterMove: DialEntry;
  /** Before the action step, before the ship's attack, before the scenario's attacks, and before the End Phase. */
  anyTime: null;
  action: ActionTerms;
  /** The action step is over, or was lost. */
  actionStepEnd: null;
  activationEnd: null;
  combatStart: null;
  beforeAttack: null;

  // An attack's windows open for the attacker unless they say otherwise.
  attackDeclared: Attack;
  /** For the defender, before any roll. */
  attacked: Attack;
  rollAttackDice: Attack;
  /** For the defender. */
  opposeAttackDice: Attack;
  modifyAttackDice: Attack;
  /** For the defender. */
  rollDefenseDice: Attack;
  opposeDefenseDice: Attack;
  /** For the defender. */
  modifyDefenseDice: Attack;
  /** Something is uncancelled. This window and the next can change `damage`. */
  attackHits: Attack;
  /** For the defender. */
  hitTaken: Attack;
  dealDamage: Attack;
  afterAttack: Attack;
  /** For the defender. */
  afterDefense: Attack;

  /** Before shields absorb any of it. */
  sufferDamage: Harm;
  /** What is left for the hull. */
  hullDamage: Harm;
  /** The ship survived, having lost this much. */
  damaged: { readonly shields: number; readonly hull: number };
  /** For a ship whose card damages a scenario's ship outside an attack. */
  npcDamaged: Damage;
  destructionDue: { readonly cause: DestructionCause; prevented: boolean };
  /** The ship has left the table for good. */
  destroyed: { readonly cause: DestructionCause };
  /** For an absent ship, as the End Phase begins. */
  returning: null;
  endPhase: null;

  // These can open at any point.
  /** Responses to whatever the ship has just initiated. */
  initiated: Initiation;
  /** One of the ship's actions or optional abilities has had its results. */
  resolved: Initiation;
  diceRolled: { readonly dice: Die[]; readonly isReroll: boolean };
  gainingToken: { readonly token: Token; prevented: boolean };
  /** `copy` is the card that the token pays for; for the token's usual use, its id is "". */
  spendingToken: { readonly token: Token | "lock"; readonly copy: Copy; prevented: boolean };
  /** For the ship that carries the cards. */
  losingCards: CardLoss;
  /** A card aboard was disabled, discarded, re-enabled, taken or added. */
  cardsChanged: null;
  /** The attacker has just spent its lock on a reroll. A card may repeat that reroll, once for each lock. */
  lockRerolled: Attack & { isRepeated: boolean };
  /** The tokens beside the ship were discarded, so any that a card gave it should go too. */
  tokensDiscarded: null;
  /** After a sensor echo, and whatever it landed on. */
  echoed: null;
  /** For the ship that carried the cards, which are now those that were not spared. */
  cardsLost: Readonly<CardLoss>;
  /** Another ship is about to put a token on one of this ship's cards. */
  markingCard: { readonly card: CardAboard; readonly by: Origin; prevented: boolean };
}

interface Valued<Value, Moment = null> {
  value: Value;
  moment: Moment;
}

/** Every value that a standing modifier can change, and what it is being worked out for. */
export interface Values {
  skill: Valued<number>;
  /** Its skill, for the order of firing alone. */
  firingSkill: Valued<number>;
  agility: Valued<number>;
  primaryWeapon: Valued<number>;
  dial: Valued<readonly DialEntry[]>;
  /** The part of the dial that may be chosen. */
  choosableDial: Valued<readonly DialEntry[]>;
  mayFlyRed: Valued<boolean>;
  /** By anything but its planned maneuver. */
  mayBeMoved: Valued<boolean>;
  actionBar: Valued<readonly BarAction[]>;
  /** Whether its auxiliary power tokens bar an action. */
  powerBarsAction: Valued<boolean, ActionTerms & { readonly action: string }>;
  mayAct: Valued<boolean, ActionTerms>;
  mayCloak: Valued<boolean>;
  mayRaiseShields: Valued<boolean>;
  mayBeLocked: Valued<boolean>;
  echoSpeeds: Valued<readonly number[]>;
  weapons: Valued<readonly Weapon[]>;
  needsLock: Valued<boolean, Weapon>;
  mayAttack: Valued<boolean, { readonly defender: Combatant }>;
  mayHoldFire: Valued<boolean>;
  /** It may yet attack again this round, so bonus dice for the round are worth dividing. */
  mayAttackAgain: Valued<boolean>;
  mayDamage: Valued<boolean, { readonly target: Combatant }>;
  // For the attacker.
  attackDice: Valued<number, Attack>;
  attackRangeDice: Valued<number, Attack>;
  /** What a Battle Stations token turns its faces into. */
  battleStationsFace: Valued<Face, Attack>;
  // For the defender.
  defenseDice: Valued<number, Attack>;
  defenseRangeDice: Valued<number, Attack>;
  scanPenalty: Valued<number, Attack>;
  /** The dice that a minefield or obstacle rolls against it, and that it rolls in defense. */
  hazardDice: Valued<number, { readonly kind: "obstacle" | "minefield" }>;
  defendsAgainstHazard: Valued<boolean, { readonly kind: "obstacle" | "minefield" }>;
  /** It can give and receive abilities that reach friendly ships. */
  sharesAbilities: Valued<boolean>;
  cardUsable: Valued<boolean, CardAboard>;
  /** The skills, besides its usual one, at which it gets a turn to fire. It still makes one normal attack. */
  specialFiringSkills: Valued<readonly number[]>;
  /** Whether a weapon may be fired in the turn at this skill. By default, only the usual turn serves. */
  firesAtSkill: Valued<boolean, { readonly weapon: Weapon; readonly skill: number }>;
  /** The weapons with which it may attack the same ship again, now that this attack is over. */
  followUps: Valued<readonly Weapon[], Attack>;
  /** Whether it comes from the ship's own bar or from a card. */
  mayTakeBarAction: Valued<boolean, BarAction>;
  cloakNeedsShield: Valued<boolean>;
  /** Whether the token is an obstacle to this ship. */
  isObstacle: Valued<boolean, Obstacle>;
  /** Without it, "overlapped" does not open, and a bump costs no action. */
  mindsOverlaps: Valued<boolean>;
  /** What it rolls if it defends against a minefield or obstacle. */
  hazardDefenseDice: Valued<number>;
  /** Whether its player may pick another maneuver once the dials are locked. */
  mayChangeManeuver: Valued<boolean>;
  /** What cards add to its hull for as long as they work. */
  hullBonus: Valued<number>;
}

export type WindowName = keyof Moments;
export type ValueName = keyof Values;
