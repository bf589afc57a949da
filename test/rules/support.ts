import assert from "node:assert/strict";
import { ship, table } from "../support/table.ts";

export const PICARD = "2001";
export const RIKER = "2002";
export const WORF = "3002";
export const TORPEDOES = "3006";
export const MINES = "3007";

/** Compares just the fields that `expected` has, each of them in full. */
export function assertFields(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual?.[key]])), expected);
}

/** One field of each event of a type. */
export const logged = (game, type, field) => game.events(type).map((event) => event[field]);

export const times = (count, face) => Array(count).fill(face);

/** A roll of `count` dice that shows these faces, and otherwise blanks. */
export const roll = (count, ...faces) => [...faces, ...times(count - faces.length, "blank")];

/** Ships that stay in the far west, out of range and out of the way. */
export const bystanders = (count) => Array.from({ length: count }, () => ship());

/** A draw would go to a roll-off, which the blanks of an unscripted table never settle. */
export const noDraw = ({ board }) => (board.sides[1].score = 1);

/** One ship that has just flown. */
export const afterMove = (builder, options = {}) =>
  table({ red: [builder], phase: "activation", edit: noDraw, ...options });

/** One ship that has just rolled its attack. */
export const attacking = (builder, rolls = [], options = {}) =>
  table({ red: [builder], ...options }).red.attack({ rolls });

/** One ship under the Cube's 12 dice, at Range 2 so that neither side has a bonus die. */
export function underFire(builder, faces = [], { defense = [], ...options } = {}) {
  const rolls = [...roll(12, ...faces), ...defense];
  return table({ red: [builder.facingCube({ range: 2 })], phase: "volley", rolls, edit: noDraw, ...options });
}

export const faceUp = (game, id?) => game.ship(id).criticals.map((card) => card.id);

export const dialIn = (game) =>
  Object.fromEntries(game.red.prompt.ships[0].dial.map(({ maneuver, color }) => [maneuver, color]));

export const hasActionPrompt = (game) => game.prompt?.topic === "action";
