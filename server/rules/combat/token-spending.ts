import { countFaces } from "../../../shared/odds/dice.ts";
import type { Flow } from "../game.ts";
import { modified } from "../timing/modifiers.ts";
import { type Cost, type Source, ability } from "../timing/source.ts";
import { openWindow } from "../timing/window.ts";
import { spendToken } from "../tokens.ts";
import { hasHit, isCombat, uncancelled } from "./attack.ts";
import { addResult, convert, isRerollable, pickDice, reroll } from "./dice-changes.ts";
import type { Attack } from "./types.ts";

function spend(token: "evade" | "battleStations" | "lock"): Cost<Attack> {
  return {
    canPay: ({ game, ship, moment }) =>
      (token === "lock" ? ship.lock === moment.defender.id : ship[token] > 0) &&
      isCombat(game) &&
      !moment.weapon.noTokens,
    pay: ({ game, ship, copy }) => spendToken(game, ship, token, copy),
  };
}

/** What tokens are spent on. A token that could change nothing is not offered. */
export const tokenSpending: Source = {
  id: "tokens",
  kind: "rule",
  abilities: [
    ability({
      id: "spendLock",
      label: "Spend the target lock",
      window: "modifyAttackDice",
      frequency: "oncePerWindow",
      when: ({ moment }) => moment.attackDice.some(isRerollable),
      prepare: (context) => pickDice(context, context.moment.attackDice.filter(isRerollable), Infinity, "reroll"),
      cost: spend("lock"),
      *resolve(use): Flow {
        yield* reroll(use, use.choice);
        yield* openWindow(use.game, "lockRerolled", use.ship, { ...use.moment, isRepeated: false });
      },
    }),
    ability({
      id: "spendBattleStations",
      label: "Spend Battle Stations",
      window: "modifyAttackDice",
      frequency: "unlimited",
      when: ({ moment }) => countFaces(moment.attackDice, "battleStations") > 0,
      cost: spend("battleStations"),
      resolve: (use) =>
        convert(use, "battleStations", modified(use.game, "battleStationsFace", use.ship, use.moment, "hit")),
    }),
    ability({
      id: "spendBattleStations",
      label: "Spend Battle Stations",
      window: "modifyDefenseDice",
      frequency: "unlimited",
      when: ({ moment }) => countFaces(moment.defenseDice, "battleStations") > 0 && hasHit(uncancelled(moment)),
      cost: spend("battleStations"),
      resolve: (use) => convert(use, "battleStations", "evade"),
    }),
    ability({
      id: "spendEvade",
      label: "Spend the Evade token",
      window: "modifyDefenseDice",
      frequency: "unlimited",
      when: ({ ship, moment }) => ship.evade > 0 && hasHit(uncancelled(moment)),
      cost: spend("evade"),
      resolve: (use) => addResult(use, "evade"),
    }),
  ],
};
