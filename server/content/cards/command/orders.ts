import { EXTRA_NAMES, type Extra } from "../../../../shared/fleet/orders.ts";
import { required } from "../../../../shared/required.ts";
import { tumble } from "../../../rules/chance.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { type Clause, does, labelled, when, worth } from "../vocabulary/clauses.ts";
import { inCombatPhase, isUncloaked } from "../vocabulary/conditions.ts";
import { type Part, action, combine, may, source } from "../vocabulary/declare.ts";
import { FACE_NAMES, addsDice, rerolls } from "../vocabulary/dice.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { thisCard } from "../vocabulary/ships.ts";
import { onceForFleet, preferFree } from "./fleet.ts";

function extra(id: Extra, ...parts: readonly Part[]): Source {
  return source("fleetCards", id, EXTRA_NAMES[id], ...parts);
}

function rerollsOneDie(cost: Clause): Part {
  const reroll = rerolls({ most: 1, again: true });
  return combine(may("modifyAttackDice", cost, reroll), may("modifyDefenseDice", cost, reroll));
}

const unitedReroll = onceForFleet("unitedReroll");

/** A roll outside an attack has no modify step. Whether a face is welcome there is more than a bot can tell. */
const rerollsStrayDie = may(
  "diceRolled",
  unitedReroll,
  when(({ game, moment }) => {
    const inAttacks = game.board.attacks.flatMap(({ attackDice, defenseDice }) => [...attackDice, ...defenseDice]);
    return !moment.dice.some((die) => inAttacks.includes(die));
  }),
  { targets: ({ moment }) => moment.dice.map(({ face }) => ({ id: face, label: `(reroll ${FACE_NAMES[face]})` })) },
  worth(-0.1),
  does(({ game, ship, moment, target }) =>
    tumble(
      game,
      ship,
      [
        required(
          moment.dice.find(({ face }) => face === target),
          "die",
        ),
      ],
      "reroll",
    ),
  ),
);

const strikeDie: Clause<Attack>[] = [
  labelled("add a die"),
  when(inCombatPhase),
  when(isUncloaked),
  onceForFleet("strikeDie"),
  addsDice(1),
];

/** The Admiral's Orders and the Reroll token, which are dealt as fleet cards but are not in the catalog. */
export const orders: readonly Source[] = [
  extra("unitedForce", rerollsOneDie(unitedReroll), rerollsStrayDie),
  extra(
    "strikeForce",
    action(freeAction("bar"), worth(preferFree)),
    may("rollAttackDice", ...strikeDie),
    may("rollDefenseDice", ...strikeDie),
  ),
  extra(
    "rerollToken",
    rerollsOneDie({
      pay: (context) => {
        thisCard(context).state = "discarded";
      },
    }),
  ),
];
