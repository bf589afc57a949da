import { disc } from "../../../../shared/geometry/zones.ts";
import { place } from "../../../../shared/geometry/base.ts";
import { noDraw } from "../../../rules/support.ts";
import { ship, table } from "../../../support/table.ts";

/** A ship in open space, facing east. A straight of speed n takes it to x = 140 + 40n. */
export const flier = (maneuver, card?) => ship(card).at(100, 700).flying(maneuver);

export const activation = (red, options = {}) =>
  table({ red: [red].flat(), phase: "activation", edit: noDraw, ...options });

export const whereIs = (game, id?) => [game.ship(id).x, game.ship(id).y, game.ship(id).heading];

export const isOffered = (game, id) => game.red.options.some((option) => option.startsWith(id));

/** An Antimatter minefield from an earlier round. Some ship must carry the card. */
export const minefield = (x, y, seat = 0) => ({
  id: "field",
  name: "Minefield",
  outline: place(disc(63.5), { x, y, heading: 0 }),
  card: "3007",
  seat,
  round: 0,
});

/** The minefield's layer, which moves last and keeps out of the way. */
export const layer = () => ship().with("2001").withCard("3007", { state: "discarded" }).at(50, 50);

/** A ship that has just flown a straight 4 through its own fleet's minefield. */
export const throughMines = (builder, rolls = []) =>
  activation([builder.at(100, 700).flying("straight-4"), layer()], { wrecks: [minefield(200, 700)], rolls });

export const placeAt = (player, x, y, heading = 0) =>
  player.answer({ piece: player.prompt.default.piece, x, y, heading });
