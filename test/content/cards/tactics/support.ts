import { noDraw } from "../../../rules/support.ts";
import { ship, table } from "../../../support/table.ts";

// Ships that are not placed fly abreast, so that the next is at Range 1, the one after at Range 2, and so on.

/** An Activation Phase for these red and blue ships. */
export const activating = (red, blue = [], options = {}) =>
  table({ red: [red].flat(), blue: [blue].flat(), phase: "activation", edit: noDraw, ...options });

/** Skips to a ship's first choice of action. */
export const toActionOf = (game, id = "red-1") =>
  game.skipUntil((prompt) => prompt.topic === "action" && prompt.ship === id);

/** The ids of every option offered in the rest of the round, if every prompt gets its default. */
export function offeredThisRound(game) {
  const offered = [];
  game.skipUntil((prompt) => {
    offered.push(...(prompt?.options ?? []).map(({ id }) => id));
    return nextPlan(prompt);
  });
  return offered;
}

/** Those among them that come from one card. */
export const offersOf = (id, game) => [...new Set(offeredThisRound(game).filter((each) => each.includes(id)))];

/** Its straight 2 takes it to Range 2 of the Cube, or to another range. */
export const closing = (builder = ship(), range = 2) => builder.facingCube({ gap: range * 100 + 70 });

export const tokensOn = ({ evade, scan, battleStations, auxiliaryPower }) =>
  Object.fromEntries(Object.entries({ evade, scan, battleStations, auxiliaryPower }).filter(([, count]) => count > 0));

/** What came of each of the Cube's attacks, by ship. */
export const cubeShots = (game) =>
  Object.fromEntries(game.events("cubeFired").map((shot) => [shot.ship, shot.outcome]));

/** For `skipUntil`. Unlike `finishRound`, it stays put if the round has run out by itself. */
export const nextPlan = (prompt) => !prompt || prompt.kind === "plan";
