import { isUpgrade } from "../../catalog/cards.ts";
import { classOf } from "../../catalog/classes.ts";
import { factionName } from "../../catalog/describe.ts";
import type { Card, Faction, UpgradeType } from "../../catalog/types.ts";
import { shareFaction, type Loadout } from "../loadout.ts";

/** Something a card asks of the ship that carries it. */
export interface Condition {
  /** Completes "needs ...". */
  readonly wording: string;
  /** Lore waives "faction" conditions on talents, and Tahna Los cannot hide a card with a "model" one. */
  readonly about: "faction" | "model" | "values";
  readonly holds: (loadout: Loadout) => boolean;
}

export type CardFilter = (card: Card) => boolean;

export interface PriceChange {
  readonly of: CardFilter;
  /** How many cards benefit; the player gets the best choice. Without it, all do. */
  readonly upTo?: number;
}

export interface Discount extends PriceChange {
  readonly amount: number;
  /** Only for cards that cost no more than this once every other change is counted. */
  readonly costingAtMost?: number;
  readonly fleetWide?: true;
}

/** Replaces the printed cost. Penalties and surcharges still come on top. */
export interface FixedCost extends PriceChange {
  readonly cost: number;
  readonly faceDown?: true;
  /** Passes over cards that name a particular ship or class. */
  readonly notIfTiedToModel?: true;
}

/** Everything a card can do to fleet building. */
export interface BuildingRule {
  readonly needs?: readonly Condition[];
  readonly onePerShip?: true;
  readonly surcharge?: { readonly amount: number; readonly unless: Condition };
  readonly addsSlots?: readonly UpgradeType[];
  readonly discount?: Discount;
  readonly fixesCost?: FixedCost;
  /** The card itself pays no faction penalty where this holds. */
  readonly atHomeOn?: Condition;
  /** These other cards on the ship pay no faction penalty. */
  readonly waivesPenaltyOf?: CardFilter;
  readonly waivesFactionNeedsOf?: CardFilter;
}

export type BuildingRules = Readonly<Record<string, BuildingRule>>;

export const anyShip: Condition = { wording: "a ship", about: "values", holds: () => true };

export function shipOf(faction: Faction): Condition {
  return {
    wording: `a ${factionName(faction)} ship`,
    about: "faction",
    holds: ({ factions }) => factions.includes(faction),
  };
}

export function captainOf(faction: Faction): Condition {
  return {
    wording: `a ${factionName(faction)} captain`,
    about: "faction",
    holds: ({ captainFactions }) => captainFactions.includes(faction),
  };
}

export function shipNamed(name: string): Condition {
  return { wording: `the ${name}`, about: "model", holds: ({ ship }) => ship.name === name };
}

/** A ship whose class name holds one of these words, so that "Jem'Hadar" covers all three of its classes. */
export function shipClass(...words: readonly string[]): Condition {
  return {
    wording: `a ${words.join(" or ")} ship`,
    about: "model",
    holds: ({ ship }) => words.some((word) => classOf(ship).name.includes(word)),
  };
}

export function hullAtMost(limit: number): Condition {
  return { wording: `a ship with a hull of ${limit} or less`, about: "values", holds: ({ hull }) => hull <= limit };
}

/** Upgrades of one type, or of "any"; of the given factions, if there are any. */
export function upgrades(type: UpgradeType | "any", ...factions: readonly Faction[]): CardFilter {
  return (card) =>
    isUpgrade(card) &&
    (type === "any" || card.type === type) &&
    (factions.length === 0 || shareFaction(card.factions, factions));
}

export function onlyFor(...needs: readonly Condition[]): BuildingRule {
  return { needs };
}

export function fiveMoreUnless(unless: Condition): BuildingRule {
  return { surcharge: { amount: 5, unless } };
}

export function addsSlots(...slots: readonly UpgradeType[]): BuildingRule {
  return { addsSlots: slots };
}

export function discounts(of: CardFilter, amount: number, limits?: Omit<Discount, "of" | "amount">): BuildingRule {
  return { discount: { of, amount, ...limits } };
}
