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
export const UPGRADE_TYPES = ["talent", "crew", "weapon", "tech", "borg"] as const;
export type UpgradeType = (typeof UPGRADE_TYPES)[number];
export type ManeuverColor = "green" | "white" | "red";

interface Printed {
  /** The card's Space Dock id. */
  readonly id: string;
  readonly name: string;
  readonly factions: readonly Faction[];
  readonly cost: number;
  readonly unique: boolean;
  readonly hasText: boolean;
  /** Ids of the products that hold the card, reprints included. */
  readonly sets: readonly string[];
}

interface ShipValues {
  readonly weapon: number;
  readonly agility: number;
  readonly hull: number;
  readonly shields: number;
  readonly actions: readonly BarAction[];
  readonly slots: readonly UpgradeType[];
}

export interface ShipCard extends Printed, ShipValues {
  readonly type: "ship";
  readonly shipClass: string;
  /** The cost on the later price list, for the generic ships that it made cheaper. */
  readonly laterCost?: number;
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

/** One option of the Flagship resource. Its values are added to those of the ship that carries it. */
export interface FlagshipCard extends Printed, ShipValues {
  readonly type: "flagship";
}

/** One option of the Fleet Captain resource. Its skill is added to the captain's. */
export interface FleetCaptainCard extends Printed {
  readonly type: "fleetCaptain";
  readonly skill: number;
  readonly slots: readonly UpgradeType[];
}

export interface ResourceCard extends Printed {
  readonly type: "resource";
  /** For attack fighters, the id of the ship card that flies. */
  readonly squadron?: string;
}

export type Card = ShipCard | CaptainCard | UpgradeCard | FlagshipCard | FleetCaptainCard | ResourceCard;
export type CardType = Card["type"];

export interface CardSet {
  readonly id: string;
  readonly name: string;
  /** Released after the event. */
  readonly later: boolean;
}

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
