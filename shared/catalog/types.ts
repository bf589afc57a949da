import type { ForwardArc } from "../geometry/measure.ts";
import type { ManeuverId } from "../geometry/maneuver.ts";

/** In order of initiative. */
export const FACTIONS = [
  "federation",
  "klingon",
  "romulan",
  "dominion",
  "borg",
  "species-8472",
  "kazon",
  "bajoran",
  "ferengi",
  "vulcan",
  "independent",
] as const;

export type Faction = (typeof FACTIONS)[number];
export type BarAction = "evade" | "scan" | "battleStations" | "targetLock" | "cloak" | "sensorEcho" | "regenerate";
export type UpgradeType = "talent" | "crew" | "weapon" | "tech" | "borg";
export type ManeuverColor = "green" | "white" | "red";

interface Printed {
  /** The card's Space Dock id. */
  readonly id: string;
  readonly name: string;
  readonly factions: readonly Faction[];
  readonly cost: number;
  readonly unique: boolean;
  readonly hasText: boolean;
}

export interface ShipCard extends Printed {
  readonly type: "ship";
  readonly shipClass: string;
  readonly weapon: number;
  readonly agility: number;
  readonly hull: number;
  readonly shields: number;
  readonly actions: readonly BarAction[];
  readonly slots: readonly UpgradeType[];
}

export interface CaptainCard extends Printed {
  readonly type: "captain" | "admiral";
  /** For an admiral, what it adds to the captain's skill. */
  readonly skill: number;
  readonly talentSlots: number;
}

export interface UpgradeCard extends Printed {
  readonly type: UpgradeType;
  readonly dice?: number;
  readonly range?: readonly number[];
}

export type Card = ShipCard | CaptainCard | UpgradeCard;

export interface DialEntry {
  readonly maneuver: ManeuverId;
  readonly color: ManeuverColor;
}

export interface ShipClass {
  readonly id: string;
  readonly name: string;
  /** The side of the square base, in millimetres. */
  readonly size: number;
  readonly arc: ForwardArc;
  readonly rearArc: boolean;
  readonly dial: readonly DialEntry[];
}
