import { roll, times } from "../../rules/support.ts";
import { ship, table } from "../../support/table.ts";

export const COLORS = ["red", "blue", "green", "gold"];
export const at = (gap) => ship().facingCube({ gap });
export const ending = (game) => game.events("matchEnded")[0];
export const stations = (count) => roll(5, ...times(count, "battleStations"));
export const scored =
  (scores) =>
  ({ board }) =>
    board.sides.forEach((side, seat) => (side.score = scores[seat]));

/** A Planning Phase with one far-off ship for each score. */
export function standing(scores) {
  const fleets = Object.fromEntries(scores.map((_, seat) => [COLORS[seat], [ship()]]));
  return table({ ...fleets, phase: "planning", edit: scored(scores) });
}

/** Plays out the last round, in which nobody scores, and rolls off with these dice. */
export function finish(game, ...rollOff) {
  const blanks = { 1: 14, 2: 12, 3: 20, 4: 24 }[game.board.ships.filter(({ status }) => status === "active").length];
  return ending(
    game
      .timeUp()
      .rolls(...roll(blanks), ...rollOff.flat())
      .finishRound(),
  );
}
