import type { Source } from "../../../rules/timing/source.ts";
import { action, card, may } from "../vocabulary/declare.ts";
import { disableThis, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { rerollsAll } from "../vocabulary/dice.ts";
import { diceThisRound } from "../vocabulary/round-dice.ts";
import { friendlyDice } from "../vocabulary/standing-dice.ts";

export const examples: readonly Source[] = [
  // Worf
  card("3002", may("modifyAttackDice", disableThis, rerollsAll)),
  // Donatra
  card("2013", friendlyDice("attackDice", 1, [1, 1])),
  // Kurn
  card("2038", action(takeAuxiliaryPower, diceThisRound("attackDice", 1))),
].flat();
