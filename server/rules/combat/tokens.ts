import { countFaces } from "../../../shared/odds/dice.ts";
import type { Attack } from "../timing/moments.ts";
import { type Context, type Cost, type Source, ability } from "../timing/source.ts";
import { hasHit, uncancelled } from "./attack.ts";
import { addResult, convertAll, pickDiceToReroll, reroll, rerollable } from "./dice-changes.ts";

/** Tokens affect dice only in the Combat Phase. */
function isCombat({ game }: Context<Attack>): boolean {
  return game.board.phase === "combat";
}

function spend(token: "evade" | "battleStations"): Cost<Attack> {
  return {
    canPay: (context) => context.ship[token] > 0 && isCombat(context),
    pay: ({ ship }) => {
      ship[token]--;
    },
  };
}

const spendLock: Cost<Attack> = {
  canPay: (context) => context.ship.lock === context.moment.defender.id && isCombat(context),
  pay: ({ ship }) => {
    ship.lock = "";
  },
};

/** What tokens are spent on. A token that could change nothing is not offered. */
export const tokenSpending: Source = {
  id: "tokens",
  kind: "rule",
  abilities: [
    ability({
      id: "spendLock",
      label: "Spend the target lock",
      window: "modifyAttackDice",
      frequency: "unlimited",
      when: ({ moment }) => rerollable(moment, "attackDice").length > 0,
      prepare: (context) => pickDiceToReroll(context, "attackDice"),
      cost: spendLock,
      resolve: (use) => reroll(use, "attackDice", use.choice),
    }),
    ability({
      id: "spendBattleStations",
      label: "Spend Battle Stations",
      window: "modifyAttackDice",
      frequency: "unlimited",
      when: ({ moment }) => countFaces(moment.attackDice, "battleStations") > 0,
      cost: spend("battleStations"),
      resolve: (use) => convertAll(use, "attackDice", "battleStations", "hit"),
    }),
    ability({
      id: "spendBattleStations",
      label: "Spend Battle Stations",
      window: "modifyDefenseDice",
      frequency: "unlimited",
      when: ({ moment }) => countFaces(moment.defenseDice, "battleStations") > 0 && hasHit(uncancelled(moment)),
      cost: spend("battleStations"),
      resolve: (use) => convertAll(use, "defenseDice", "battleStations", "evade"),
    }),
    ability({
      id: "spendEvade",
      label: "Spend the Evade token",
      window: "modifyDefenseDice",
      frequency: "unlimited",
      when: ({ moment }) => hasHit(uncancelled(moment)),
      cost: spend("evade"),
      resolve: (use) => addResult(use, "defenseDice", "evade"),
    }),
  ],
};
