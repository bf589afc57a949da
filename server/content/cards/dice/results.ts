import type { Die } from "../../../../shared/protocol/board.ts";
import { announceDice, convert, diceOf, isUnwelcome, pickDie } from "../../../rules/combat/dice-changes.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing, does, eachTime, when, worth } from "../vocabulary/clauses.ts";
import { atRange, inCombatPhase, isPrimary } from "../vocabulary/conditions.ts";
import { discardThis, fedBy, spend } from "../vocabulary/costs.ts";
import { action, card, may, modifies } from "../vocabulary/declare.ts";
import { addsResult, converts } from "../vocabulary/dice.ts";
import { effect, gains } from "../vocabulary/effects.ts";
import { POINTS_PER_DAMAGE, diceHint } from "../vocabulary/hints.ts";
import { agilityThisRound } from "../vocabulary/round-effects.ts";
import { worthWithShot } from "./hints.ts";

function misses(context: Context<Attack>): Die[] {
  return diceOf(context).filter(({ face }) => face === "blank" || face === "battleStations");
}

const convertsAnyMiss: Clause<Attack> = all(
  when((context) => misses(context).length > 0),
  worth((context) => (misses(context).some((die) => isUnwelcome(context, die)) ? 1.5 : 0.5)),
  choosing(
    (context) => pickDie(context, misses(context), "turn into a Hit"),
    (use) => {
      for (const die of use.choice) die.face = "hit";
      announceDice(use);
    },
  ),
);

const destroyShield: Clause = {
  when: ({ ship }) => ship.shields > 0,
  hint: () => -POINTS_PER_DAMAGE,
  pay: ({ game, ship }) => {
    ship.shields--;
    game.emit({ type: "shieldsLost", ship: ship.id, count: 1 });
  },
};

const battleFury = effect(
  "battleFury",
  "Battle Stations into a Critical and Hits",
  may(
    "modifyAttackDice",
    eachTime,
    converts("battleStations", "crit"),
    does((use) => convert(use, "battleStations", "hit")),
  ),
);

const deftHelm = effect(
  "deftHelm",
  "a Battle Stations into an Evade",
  may("modifyDefenseDice", eachTime, converts("battleStations", "evade")),
);

/** Cards that convert or add results. */
export const results: readonly Source[] = [
  // Nu'Daq
  card("2004", may("modifyAttackDice", converts("battleStations", "hit"))),
  // Toreth
  card("2006", may("modifyAttackDice", converts("hit", "crit"))),
  // Gorn Commander
  card("gorn_commander_oparenaprize", may("modifyAttackDice", converts("blank", "hit"))),
  // Mr. Spock
  card("3030", may("modifyAttackDice", eachTime, fedBy("scan"), converts("battleStations", "hit", Infinity))),
  // Breen Aide
  card("3057", may("modifyAttackDice", eachTime, fedBy("scan"), converts("blank", "hit"))),
  // Boheeka, who needs the token before it is spent
  card("3095", may("modifyAttackDice", eachTime, fedBy("battleStations"), converts("blank", "hit"), worth(0.6))),
  // Omet'Iklan
  card("3082", may("modifyAttackDice", eachTime, when(isPrimary), convertsAnyMiss)),
  // Khan Singh
  card(
    "2008",
    modifies("battleStationsFace", () => "crit"),
  ),
  // Drex, N'Garen
  card(["3050", "3092"], battleFury, action(gains(battleFury), worthWithShot(1.7))),
  // Kunivas
  card("kunivas_i_k_s_b_moth", may("modifyAttackDice", when(inCombatPhase), discardThis, addsResult("hit"))),
  // Will Decker
  card("will_decker_71523", may("modifyAttackDice", when(inCombatPhase), destroyShield, addsResult("crit"))),

  // I.K.S. Somraw
  card("i_k_s_somraw_71448", may("modifyDefenseDice", eachTime, converts("battleStations", "evade", 2))),
  // Kerla
  card("3074", may("modifyDefenseDice", when(atRange(1)), converts("battleStations", "evade"))),
  // Hikaru Sulu
  card(
    "3029",
    deftHelm,
    action(
      agilityThisRound(2),
      gains(deftHelm),
      worth((context) => diceHint(context, "defenseDice", 3.5)),
    ),
  ),
  // Magnus Hansen
  card("magnus_hansen_71509", may("modifyDefenseDice", when(inCombatPhase), spend("scan"), addsResult("evade"))),
].flat();
