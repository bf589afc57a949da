import { cardById } from "../../../../shared/catalog/cards.ts";
import { noDraw, roll } from "../../../rules/support.ts";
import { ship, table } from "../../../support/table.ts";

export const [H, C, S, E, B] = ["hit", "crit", "battleStations", "evade", "blank"];
export const CLOAKED = { cloak: "green", shields: 0, disabledShields: 3 };
// Cards that stay out of the way, to pay costs with.
export const [CAPTAIN, CREW, OTHER_CREW, THIRD_CREW, TECH] = ["2024", "3069", "3053", "3014", "3098"];

/** The card's own ship, or else a Galaxy Class (4 attack dice, 1 defense die, 3 shields) that carries it. */
export const carrying = (id, ...others) => (cardById(id).type === "ship" ? ship(id) : ship().with(id)).with(...others);

/** The ship has rolled its attack, or is about to if a card may act first. */
export const firing = (builder, rolls = [], { range = 2, ...options } = {}) =>
  table({ red: [builder.facingCube({ range })], edit: noDraw, ...options }).red.attack({ rolls });

/** The ship is alone under the Cube's 12 dice, or 13 at Range 1. */
export function defending(builder, attack = [H, H], defense = [], { range = 2, ...options } = {}) {
  const rolls = [...roll(range === 1 ? 13 : 12, ...attack), ...defense];
  return table({ red: [builder.facingCube({ range })], phase: "volley", rolls, edit: noDraw, ...options });
}

/** It will be at this range after its straight 2. */
export const approaching = (builder, range = 2, offset = 0) => builder.facingCube({ gap: range * 100 + 70, offset });

/** At the first ship's action step. */
export function acting(red, options = {}) {
  const game = table({ red: [red].flat(), phase: "activation", edit: noDraw, ...options });
  return game.skipUntil((prompt) => prompt.topic === "action" && prompt.ship === "red-1");
}

/** The faces after the latest change to a roll. */
export const faces = (game) => game.events("diceChanged").at(-1)?.faces;

export const points = (game) => game.events("cubeDamaged")[0]?.points ?? 0;

export const states = (game, ...ids) => ids.map((id) => game.card(id).state);

/** Is any ability of the card on offer now? */
export const offers = (game, id) => game.prompt?.options?.some((option) => option.id.includes(id)) ?? false;

/** The dice that a ship rolled in all, for "attack" or "defense". */
export const total = (game, reason, id?) => game.diceRolled(reason, id).reduce((sum, count) => sum + count, 0);
