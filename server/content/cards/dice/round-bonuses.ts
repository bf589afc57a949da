import type { Ship } from "../../../../shared/protocol/board.ts";
import type { Flow } from "../../../rules/game.ts";
import { NONE } from "../../../rules/timing/modifiers.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, when, worth } from "../vocabulary/clauses.ts";
import { inCombatPhase, isCloaked } from "../vocabulary/conditions.ts";
import { disableShields, disableThis, discardThis, spend, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { action, card, may } from "../vocabulary/declare.ts";
import { converts, extraDice, rerolls, setsDice } from "../vocabulary/dice.ts";
import { effect, gains } from "../vocabulary/effects.ts";
import { POINTS_PER_ATTACK_DIE, diceHint } from "../vocabulary/hints.ts";
import { type DiceTerms, changeDice, diceThisRound, limitedBonus } from "../vocabulary/round-dice.ts";
import { rollsNoDefense } from "../vocabulary/round-effects.ts";
import { type Ranges, friendsWithin, isInForwardArc, shipIs } from "../vocabulary/ships.ts";
import { disableCrew, endsWithAttack, onOneAttack, readyCrewOf } from "./clauses.ts";
import { worthWithShot } from "./hints.ts";

/** One option for each amount that can be paid, up to 2. Each buys a die on every attack this round. */
function buysDice(
  noun: (count: number) => string,
  stock: (context: Context<unknown>) => number,
  terms: DiceTerms = {},
): Clause {
  return {
    targets: (context) =>
      [2, 1]
        .filter((count) => count <= stock(context))
        .map((count) => ({ id: `${count}`, label: `disabling ${count} ${noun(count)}` })),
    hint: (context) => diceHint(context, "attackDice", Number(context.target)),
    resolve: (use) => changeDice(use, use.ship, "attackDice", Number(use.target), { ...terms, eachRoll: true }),
  };
}

const payCrew: Clause = {
  hint: ({ target }) => -0.3 * Number(target),
  pay: (context) => disableCrew(context, Number(context.target)),
};

const payShields: Clause = {
  hint: (context) => disableShields(Number(context.target)).hint?.(context) ?? 0,
  pay: (context) => disableShields(Number(context.target)).pay?.(context),
};

/** Does the same for each of a group of ships, and is offered only if there are any. */
function helps(group: (context: Context<unknown>) => Ship[], clause: Clause): Clause {
  return {
    when: (context) => group(context).length > 0,
    hint: (context) => group(context).reduce((sum, ship) => sum + (clause.hint?.({ ...context, ship }) ?? 0), 0),
    *resolve(use): Flow {
      for (const ship of group(use)) yield* clause.resolve?.({ ...use, ship }) ?? NONE;
    },
  };
}

function selfAndFriends(ranges: Ranges): (context: Context<unknown>) => Ship[] {
  return (context) => [context.ship, ...friendsWithin(context, ranges)];
}

const blankReroll = effect(
  "blankReroll",
  "a reroll of its blanks",
  may("modifyAttackDice", rerolls({ face: "blank" })),
);
const dieReroll = effect("dieReroll", "a reroll of one attack die", may("modifyAttackDice", rerolls({ most: 1 })));
const forwardBanks = limitedBonus("forwardBanks", 1, "in its forward arc", ({ ship, moment }) =>
  isInForwardArc(ship, moment.defender),
);
const ambush = limitedBonus("ambush", 2, "while cloaked", isCloaked);
const honorStrike = effect(
  "honorStrike",
  "a Hit into a Critical",
  may("modifyAttackDice", converts("hit", "crit")),
  endsWithAttack,
);
const honor = onOneAttack("honor", "+1 die and a Critical on one attack", extraDice(1), gains(honorStrike));
const bloodshed = onOneAttack("bloodshed", "one attack die set to a Hit", when(inCombatPhase), setsDice(1, "hit"));

/** Actions that improve dice for the round. */
export const roundBonuses: readonly Source[] = [
  // Kurn
  card("2038", action(takeAuxiliaryPower, diceThisRound("attackDice", 1))),
  // N'Vek
  card("3014", action(disableShields(1), diceThisRound("attackDice", 1))),
  // Krayton
  card(
    "1023",
    blankReroll,
    action(disableShields(1), diceThisRound("attackDice", 1), gains(blankReroll), worthWithShot(0.5)),
  ),
  // 5th Wing Patrol Ship
  card("1036", action(diceThisRound("attackDice", 1), diceThisRound("defenseDice", -1))),
  // Maxwell Burke
  card("maxwell_burke_71276", action(discardThis, diceThisRound("attackDice", 2))),
  // Direct Command
  card("direct_command_i_r_w_vorta_vor", action(discardThis, spend("lock"), diceThisRound("attackDice", 2))),
  // Gavroche
  card(
    "gavroche_gavroche",
    action(
      payCrew,
      buysDice(
        () => "crew",
        (context) => readyCrewOf(context).length,
      ),
    ),
  ),
  // U.S.S. Enterprise
  card(
    "u_s_s_enterprise_71523",
    action(
      payShields,
      buysDice(
        (count) => (count === 1 ? "shield" : "shields"),
        ({ ship }) => ship.shields,
        { primaryOnly: true },
      ),
    ),
  ),
  // All Forward Disruptor Banks
  card(
    "3034",
    forwardBanks,
    action(
      when(({ ship }) => ship.arc !== 360),
      disableThis,
      forwardBanks.gain,
      worthWithShot(POINTS_PER_ATTACK_DIE),
    ),
  ),
  // Romulan Officer
  card(
    "romulan_officer_71278",
    ambush,
    action(
      discardThis,
      ambush.gain,
      rollsNoDefense,
      worth((context) => (isCloaked(context) ? diceHint(context, "attackDice", 2) : 0)),
    ),
  ),
  // Klingon Honor
  card(
    "klingon_honor_71448",
    honor,
    honorStrike,
    action(disableThis, gains(honor), rollsNoDefense, worthWithShot(1.2)),
  ),
  // Tetryon Emissions
  card("3098", action(disableThis, diceThisRound("defenseDice", 3, { eachRoll: true }))),

  // Gowron
  card(
    "2019",
    action(
      helps(
        (context) => friendsWithin(context, [1, 2]).filter((friend) => shipIs(friend, "klingon")),
        diceThisRound("attackDice", 1),
      ),
    ),
  ),
  // Martok
  card(
    "2028",
    dieReroll,
    action(
      helps(
        (context) => friendsWithin(context, [1, 1]).filter(({ skill }) => skill < context.ship.skill),
        all(diceThisRound("attackDice", 1), gains(dieReroll), worthWithShot(0.4)),
      ),
    ),
  ),
  // Blockade
  card(
    "blockade_op6prize",
    action(
      discardThis,
      helps(selfAndFriends([1, 1]), all(diceThisRound("attackDice", 1), diceThisRound("defenseDice", 1))),
    ),
  ),
  // Unnecessary Bloodshed
  card(
    "unnecessary_bloodshed_71524",
    bloodshed,
    action(discardThis, helps(selfAndFriends([1, 3]), all(gains(bloodshed), worthWithShot(0.45)))),
  ),
].flat();
