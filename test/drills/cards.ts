import { findCard } from "../../shared/catalog/cards.ts";
import { cardsThatNeverTookEffect, playCardMatch } from "../support/card-matches.ts";

/** Plays matches between random fleets from the whole pool, and reports the cards that never took effect. */
export function cardsDrill(trials, firstSeed = 0) {
  const problems = [];
  for (let seed = firstSeed; seed < firstSeed + trials; seed++) {
    try {
      playCardMatch(`cards ${seed}`);
    } catch (error) {
      problems.push(error);
    }
  }
  const neverTookEffect = cardsThatNeverTookEffect().map((id) => `${findCard(id)?.name ?? id} (${id})`);
  return { trials, failures: problems.length, problems, neverTookEffect };
}
