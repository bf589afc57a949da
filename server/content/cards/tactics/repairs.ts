import { countFaces } from "../../../../shared/odds/dice.ts";
import type { CardAboard } from "../../../../shared/protocol/board.ts";
import { damageOn, isInPlay, labelOf } from "../../../../shared/protocol/pieces.ts";
import { required } from "../../../../shared/required.ts";
import { choose, chooseCard } from "../../../rules/ask.ts";
import { newDice, roll } from "../../../rules/chance.ts";
import { repairableCards } from "../../../rules/damage/deck.ts";
import {
  destroyedShields,
  repairCard,
  repairHull,
  repairShields,
  turnAllFaceDown,
} from "../../../rules/damage/repairs.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, does, labelled, silently, when, worth } from "../vocabulary/clauses.ts";
import { hasFlownGreen, isUncloaked } from "../vocabulary/conditions.ts";
import { disableShields, disableThis, discardThis, payWith } from "../vocabulary/costs.ts";
import { action, card, may, must } from "../vocabulary/declare.ts";
import { effect, gains } from "../vocabulary/effects.ts";
import { actionsIn, offerAction } from "../vocabulary/free-actions.ts";
import { POINTS_PER_DAMAGE, drawsFire, tokenHint } from "../vocabulary/hints.ts";
import { POINTS_PER_CRITICAL, repairsHull, repairsShields } from "../vocabulary/repairs.ts";
import { diceThisRound } from "../vocabulary/round-dice.ts";
import { cannotAttack } from "../vocabulary/round-effects.ts";
import { cardsOn, isEnemy, thisCard } from "../vocabulary/ships.ts";
import { placeTokens } from "../vocabulary/tokens.ts";
import { playerShipsWithin } from "./surroundings.ts";

const SHIELD = "shield";

function* repairHullOrShield({ game, ship }: Context<unknown>): Flow {
  const shields = destroyedShields(ship) > 0 ? [{ id: SHIELD, label: "a shield" }] : [];
  const options = [...repairableCards(ship), ...shields];
  if (options.length === 0) return;
  const text = `${labelOf(ship)}: repair what?`;
  const choice = yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options });
  if (choice === SHIELD) repairShields(game, ship, 1);
  else if (isInPlay(ship)) repairCard(game, ship, choice);
}

const turnsCriticalsDown: Clause = {
  hint: ({ ship }) => ship.criticals.length * POINTS_PER_CRITICAL,
  resolve: ({ game, ship }) => turnAllFaceDown(game, ship),
};

const shieldsUnderRepair = effect(
  "shieldsUnderRepair",
  "repairs all its shields in the End Phase",
  must(
    "endPhase",
    silently,
    does(({ game, ship }) => repairShields(game, ship, Infinity)),
  ),
);

function* rollToRepair(context: Context<unknown>): Flow {
  const { game, ship } = context;
  const dice = yield* roll(game, ship, newDice("defense", 3), "ability");
  const repaired = yield* repairHull(game, ship, countFaces(dice, "evade"));
  if (repaired >= 2) yield* placeTokens(game, ship, "auxiliaryPower");
  if (repaired === 3) yield* payWith(context, "discard", [thisCard(context)]);
}

function costlyCrew({ ship }: Context<unknown>): CardAboard[] {
  return cardsOn(ship, "crew").filter(({ cost }) => cost >= 3);
}

const discardCostlyCrew: Clause = {
  when: (context) => costlyCrew(context).length > 0,
  hint: () => -0.6,
  *pay(context): Flow {
    const crew = yield* chooseCard(context.ship, costlyCrew(context), "discard which crew?");
    if (crew) yield* payWith(context, "discard", [crew]);
  },
};

/** One ability with several labelled functions, each of which is an option, by its id. */
function oneOf(functions: Readonly<Record<string, Clause>>): Clause {
  const chosen = ({ target }: Aimed<unknown>): Clause => required(functions[target], "function");
  return {
    targets: (context) =>
      Object.entries(functions).flatMap(([id, { when: holds, traits }]) =>
        holds?.(context) === false ? [] : [{ id, label: `(${traits?.label})` }],
      ),
    hint: (context) => chosen(context).hint?.(context) ?? 0,
    pay: (context) => chosen(context).pay?.(context),
    resolve: (use) => chosen(use).resolve?.(use),
  };
}

export const repairCards: readonly Source[] = [
  // Konmel
  card("3008", action(when(isUncloaked), repairsShields(1))),
  // Kyle
  card("3020", action(when(hasFlownGreen), repairsShields(1), diceThisRound("attackDice", -2))),
  // Montgomery Scott
  card(
    "3032",
    action(
      oneOf({
        weapons: all(labelled("more attack dice"), disableShields(2), diceThisRound("attackDice", 2)),
        repair: all(labelled("repair a shield"), repairsShields(1), diceThisRound("attackDice", -2)),
      }),
    ),
  ),
  // Secondary Shield Emitters
  card("3065", action(disableThis, repairsShields(1), diceThisRound("attackDice", -1))),
  // Miles O'Brien
  card("3090", action(disableThis, repairsShields(2), cannotAttack)),
  // Harry Kim
  card("harry_kim_71280", action(disableThis, repairsShields(1))),
  // The Needs of the Many...
  card("the_needs_of_the_many__71523", action(repairsShields(3), discardThis, discardCostlyCrew)),
  // U.S.S. Equinox
  card(
    "u_s_s_equinox_71276",
    shieldsUnderRepair,
    action(
      disableShields(1),
      gains(shieldsUnderRepair),
      worth(
        (context) =>
          POINTS_PER_DAMAGE * (destroyedShields(context.ship) + (drawsFire(context) ? context.ship.shields - 1 : 0)),
      ),
    ),
  ),
  // Mirok
  card(
    "2015",
    must(
      "afterMove",
      when(({ ship }) => damageOn(ship) + destroyedShields(ship) > 0),
      // He does nothing to the friend, so jamming does not stop him.
      when((context) => playerShipsWithin(context, [1, 1]).some((other) => !isEnemy(context.ship, other))),
      does(repairHullOrShield),
    ),
  ),
  // Anara
  card("anara_71445", action(discardThis, repairsHull(1))),
  // Bu'Kah
  card("bu_kah_71448", may("anyTime", when(hasFlownGreen), discardThis, repairsHull(2))),
  // Montgomery Scott
  card(
    "montgomery_scott_71523",
    may(
      "gainingToken",
      labelled("prevent the auxiliary power token"),
      when(({ moment }) => moment.token === "auxiliaryPower" && !moment.prevented),
      disableThis,
      worth(0.8),
      does(({ moment }) => {
        moment.prevented = true;
      }),
    ),
    action(labelled("repair the hull"), discardThis, repairsHull(2)),
  ),
  // Reginald Barclay
  card(
    "reginald_barclay_u_s_s_yaeger",
    action(
      when(({ ship }) => damageOn(ship) > 0),
      disableThis,
      worth(({ ship }) => Math.min(damageOn(ship), 1.2) * POINTS_PER_DAMAGE),
      does(rollToRepair),
    ),
  ),
  // Ixtana'Rax
  card(
    "ixtana_rax_71279",
    action(
      when(({ ship }) => ship.criticals.length > 0),
      disableThis,
      turnsCriticalsDown,
    ),
  ),
  // Tritium Intermix
  card(
    "tritium_intermix_i_k_s_b_moth",
    action(
      when(({ game, ship }) => damageOn(ship) > 0 || actionsIn(game, ship, ["evade"]).length > 0),
      discardThis,
      turnsCriticalsDown,
      worth((context) => (damageOn(context.ship) > 0 ? POINTS_PER_DAMAGE + tokenHint(context, "evade") : 0)),
      does(function* ({ game, ship }): Flow {
        yield* repairHull(game, ship, 1);
        if (isInPlay(ship)) yield* offerAction(game, ship, ["evade"]);
      }),
    ),
  ),
].flat();
