import { required } from "../required.ts";
import { CARDS } from "./cards.ts";
import rows from "./data/sets.json" with { type: "json" };
import type { Card, CardSet } from "./types.ts";

export const CARD_SETS: readonly CardSet[] = rows;

const setsById = new Map(CARD_SETS.map((set) => [set.id, set]));

/** The products of the event's time that hold the card. */
export function setsOf(card: Card): CardSet[] {
  return card.sets.flatMap((id) => setsById.get(id) ?? []).filter((set) => !set.later);
}

export interface Booster {
  readonly name: string;
  /** One copy of each: both sides of the ship card, its captains and its upgrades. */
  readonly cards: readonly Card[];
}

function booster(setId: string): Booster {
  return {
    name: required(setsById.get(setId), "booster set").name,
    cards: CARDS.filter((card) => card.sets.includes(setId)),
  };
}

export const BOOSTER_IDS = ["yeager", "b-moth", "vorta-vor", "3rd-wing", "gavroche"] as const;
export type BoosterId = (typeof BOOSTER_IDS)[number];

/** The five blind boosters of The Collective. */
export const BOOSTERS: Readonly<Record<BoosterId, Booster>> = {
  yeager: booster("u_s_s_yaeger"),
  "b-moth": booster("i_k_s_b_moth"),
  "vorta-vor": booster("i_r_w_vorta_vor"),
  "3rd-wing": booster("3rd_wing_attack_ship"),
  gavroche: booster("gavroche"),
};
