import { damageOn } from "../../../../shared/protocol/pieces.ts";
import { loseCards, tell } from "../../../rules/cards/card-changes.ts";
import { tumble } from "../../../rules/chance.ts";
import { isMiss, isRerollable, pickDice, reroll } from "../../../rules/combat/dice-changes.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import { NONE } from "../../../rules/timing/modifiers.ts";
import type { Moments } from "../../../rules/timing/moments.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing, does, eachTime, labelled, silently, when, worth } from "../vocabulary/clauses.ts";
import { atRange, hasToken, inCombatPhase, isCloaked, isPrimary } from "../vocabulary/conditions.ts";
import { disableThis, discardThis, dronesOf, fedBy, removeDrones, spend, spendDrones } from "../vocabulary/costs.ts";
import { type Part, card, may, must } from "../vocabulary/declare.ts";
import { offersReroll, pickRerolls, rerolls, rerollsAll, wholeRerollHint } from "../vocabulary/dice.ts";
import { shipIs, thisCard } from "../vocabulary/ships.ts";
import { type AttackTest, ownDice } from "../vocabulary/standing-dice.ts";
import { disableCaptain, disableCrew, readyCrewOf, sharesOneUse } from "./clauses.ts";

const isAgainstBorg: AttackTest = ({ moment }) => shipIs(moment.attacker, "borg");

const rerollsTwice: Clause<Attack> = all(
  offersReroll(),
  choosing(
    (context) => pickRerolls(context),
    function* (use): Flow {
      yield* reroll(use, use.choice);
      const again = yield* pickDice(use, use.choice, Infinity, "reroll again");
      if (again) yield* reroll(use, again);
    },
  ),
);

/** Up to three dice, each bought with one of what `stock` counts. */
function buysRerolls(
  label: string,
  stock: (context: Context<Attack>) => number,
  pay: (context: Context<Attack>, count: number) => Flow | void,
): Part {
  const terms = { most: (context: Context<Attack>): number => Math.min(3, stock(context)) };
  return may(
    "modifyAttackDice",
    labelled(label),
    when(inCombatPhase),
    discardThis,
    offersReroll(terms),
    choosing(
      (context) => pickRerolls(context, terms),
      function* (use): Flow {
        yield* pay(use, use.choice.length) ?? NONE;
        yield* reroll(use, use.choice);
      },
    ),
  );
}

/** The roll is a defense against an attack that has missed altogether. */
function isIdleDefense({ game, moment: { dice } }: Context<Moments["diceRolled"]>): boolean {
  const attack = game.board.attacks.find(({ defenseDice }) => dice.some((die) => defenseDice.includes(die)));
  return attack?.attackDice.every(({ face }) => face === "blank" || face === "battleStations") ?? false;
}

/** Bots cannot tell what a roll outside an attack is for, so they let it stand. */
function freshRollHint({ game, ship, moment: { dice } }: Context<Moments["diceRolled"]>): number {
  const attack = game.board.attacks.at(-1);
  const isInAttack = dice.some((die) => attack?.attackDice.includes(die) || attack?.defenseDice.includes(die));
  return isInAttack ? wholeRerollHint(dice, (die) => isMiss(ship, die)) : -1;
}

/** Cards that reroll the ship's own dice. */
export const ownRerolls: readonly Source[] = [
  // I.K.S. Ch'tang
  card("1028", may("modifyAttackDice", when(isCloaked), rerolls())),
  // U.S.S. Sutherland
  card("1048", may("modifyAttackDice", when(atRange(3)), rerolls())),
  // P.W.B. Aj'Rmr
  card("1042", may("modifyAttackDice", eachTime, rerolls({ most: ({ ship }) => damageOn(ship) }))),
  // Krell
  card("2017", may("modifyAttackDice", rerolls({ face: "battleStations", most: 1 }))),
  // Gul Danar
  card("2021", may("modifyAttackDice", rerolls({ face: "blank", most: 1 }))),
  // Worf, the captain
  card("2037", may("modifyAttackDice", rerolls({ face: "blank" }))),
  // Worf, the crew
  card("3002", may("modifyAttackDice", disableThis, rerollsAll)),
  // Pavel Chekov
  card(
    "pavel_chekov_71523",
    may("modifyAttackDice", when(inCombatPhase), when(isPrimary), disableThis, rerolls({ face: "blank" })),
  ),
  // Dmitri Valtane
  card("3108", may("modifyAttackDice", eachTime, fedBy("scan"), rerolls({ most: 2 }))),
  // Tactical Drone
  card("tactical_drone_71283", may("modifyAttackDice", spendDrones(1), rerolls())),
  // The Weak Will Perish
  card(
    "the_weak_will_perish_71281",
    may("modifyAttackDice", when(isPrimary), discardThis, disableCaptain, rerollsTwice),
  ),
  // Experimental Link
  card(
    "experimental_link_71522",
    buysRerolls(
      "spend drones",
      ({ ship }) => dronesOf(ship),
      ({ ship }, count) => removeDrones(ship, count),
    ),
    buysRerolls("disable crew", (context) => readyCrewOf(context).length, disableCrew),
  ),

  // Tactical Officer
  card(
    "3035",
    may<"lockRerolled">(
      "lockRerolled",
      when(({ moment }) => !moment.isRepeated),
      rerolls({ again: true }),
      does(({ moment }) => {
        moment.isRepeated = true;
      }),
    ),
  ),
  // Tactical Drone
  card(
    "tactical_drone_71444",
    may(
      "lockRerolled",
      when(({ ship }) => ship.lock === ""),
      spendDrones(3),
      worth(1),
      does(({ game, ship, moment }) => {
        ship.lock = moment.defender.id;
        tell(game, ship, "keeps its target lock");
      }),
    ),
  ),

  // Akorem
  card("akorem_op6prize", may("modifyDefenseDice", eachTime, when(hasToken("evade")), rerollsAll)),
  // Gul Evek
  card("2040", may("modifyDefenseDice", eachTime, rerolls({ face: "blank" }))),
  // Rettik
  card("rettik_71282", may("modifyDefenseDice", eachTime, rerolls({ face: "blank", most: 1 }))),
  // Lenaris Holem
  card("lenaris_holem_71445", may("modifyDefenseDice", eachTime, when(hasToken("evade")), rerolls({ most: 1 }))),
  // Attack Pattern Delta
  card("3088", may("modifyDefenseDice", disableThis, rerollsAll)),
  // T'Pol
  card("t_pol_71446", may("modifyDefenseDice", spend("scan"), rerolls({ most: 2 }))),
  // Nullifier Core
  card(
    "3104",
    may("modifyDefenseDice", eachTime, when(isCloaked), rerolls({ most: 1 })),
    must(
      "damaged",
      silently,
      when(({ moment }) => moment.hull > 0),
      does(function* (use): Flow {
        yield* loseCards(use.game, use.ship, { cards: [thisCard(use)], change: "discard", by: use, isCost: false });
      }),
    ),
  ),
  // Elizabeth Shelby
  card(
    "elizabeth_shelby_u_s_s_yaeger",
    ownDice("defenseDice", 1, inCombatPhase, isAgainstBorg),
    may(
      "modifyDefenseDice",
      when(inCombatPhase),
      rerolls({ face: "blank", most: (context) => (isAgainstBorg(context) ? Infinity : 1) }),
    ),
  ),

  // Benjamin Sisko
  card(
    "2029",
    ...(["modifyAttackDice", "modifyDefenseDice"] as const).map((window) =>
      may(window, sharesOneUse, rerolls({ most: 1 })),
    ),
  ),
  // Bio-Neural Circuitry
  card(
    "bio_neural_circuitry_71280",
    may(
      "diceRolled",
      when(({ moment }) => moment.dice.every(isRerollable)),
      when((context) => !isIdleDefense(context)),
      disableThis,
      worth(freshRollHint),
      does(({ game, ship, moment }) => tumble(game, ship, moment.dice, "reroll")),
    ),
  ),
].flat();
