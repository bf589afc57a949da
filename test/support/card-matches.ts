import { isDeepStrictEqual } from "node:util";
import seedrandom from "seedrandom";
import { CARD_RULES } from "../../server/content/cards/index.ts";
import { wolf359 } from "../../server/content/wolf-359/scenario.ts";
import { attackWing } from "../../server/rules/ruleset.ts";
import { playChecked } from "./invariants.ts";
import { randomFleet } from "./random-fleet.ts";

/** The cards that have had an ability resolve or have changed a value, in any match played here. */
export const tookEffect = new Set();

function watched(source) {
  const abilities = source.abilities?.map((ability) => ({
    ...ability,
    resolve: (use) => (tookEffect.add(source.id), ability.resolve(use)),
  }));
  const modifiers = source.modifiers?.map((modifier) => ({
    ...modifier,
    apply(value, context) {
      const changed = modifier.apply(value, context);
      if (!tookEffect.has(source.id) && !isDeepStrictEqual(changed, value)) tookEffect.add(source.id);
      return changed;
    },
  }));
  return { ...source, abilities, modifiers };
}

const byId = new Map([...CARD_RULES.byId].map(([id, source]) => [id, watched(source)]));
const rules = attackWing(wolf359, { ...CARD_RULES, byId });

/** Cards whose text matters only in fleet building have nothing to do in a match. */
export function cardsThatNeverTookEffect() {
  const hasRules = ({ abilities = [], modifiers = [] }) => abilities.length + modifiers.length > 0;
  return [...byId.values()].filter((source) => hasRules(source) && !tookEffect.has(source.id)).map(({ id }) => id);
}

/** A match between random legal fleets, with every invariant checked. Ensigns close on the Cube; cadets try anything. */
export function playCardMatch(seed) {
  const random = seedrandom.alea(seed);
  const seats = random() < 0.85 ? 2 : 3 + Math.floor(random() * 2);
  const fleets = Array.from({ length: seats }, () => randomFleet(random));
  const bots = fleets.map(() => (random() < 0.4 ? "ensign" : "cadet"));
  return playChecked({ fleets, bots, seed, rounds: 6, rules, concessions: random() < 0.15 ? 0.01 : 0 });
}
