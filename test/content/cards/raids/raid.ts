import { ship, table } from "../../../support/table.ts";

// Cards to be raided, which do nothing in the Activation Phase.
export const WORF = "3002";
export const JOACHIM = "3023";
export const HOBSON = "3135";
export const TORPEDOES = "3006";
export const TECH = "3017";
export const EM_PULSE = "3056";

export const carrying = (...ids) => ship().with(...ids);
export const unshielded = (...ids) => carrying(...ids).having({ shields: 0 });

/** It moves last and far away, so that play stops at its action and the round does not run on. */
export const bystander = () => carrying("2001").at(50, 850);

/** Two ships that are at this range for Red's action, whichever moves first. With `friend`, both are Red's. */
export function raid(red, other, { range = 1, friend = false, ...options } = {}) {
  red.at(100, 60);
  other.at(160, 50 + range * 100);
  const fleets = friend ? { red: [red, other], blue: [bystander()] } : { red: [red], blue: [other, bystander()] };
  return table({ ...fleets, phase: "activation", ...options });
}

/** For `raid`: the two ships change lanes, so that the Cube fires at Red first. */
export const RED_NEAREST = {
  edit({ board }) {
    const [red, other] = board.ships;
    Object.assign(red, { x: 160, y: 150 });
    Object.assign(other, { x: 100, y: 60 });
  },
};

export function redsAction(game) {
  return game.skipUntil(({ topic, ship: id }) => topic === "action" && id === "red-1");
}

/** The options of Red's action step that belong to a card. */
export function offered(game, id) {
  return redsAction(game).red.options.filter((option) => option.startsWith(id));
}

export function states(game, shipId, ...ids) {
  return ids.map((id) => game.card(id, shipId)?.state);
}
