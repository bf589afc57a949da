import type { Ship } from "../../../../shared/protocol/board.ts";
import { required } from "../../../../shared/required.ts";
import { rollOneAttackDie } from "../../../rules/chance.ts";
import { hasHit } from "../../../rules/combat/attack.ts";
import { inflict } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Initiation } from "../../../rules/timing/moments.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { removeToken } from "../../../rules/tokens.ts";
import { type Clause, does, silently, when, worth } from "../vocabulary/clauses.ts";
import { hasToken } from "../vocabulary/conditions.ts";
import { disableThis, discardThis, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { action, card, may, modifies, must } from "../vocabulary/declare.ts";
import { addEffect, effect, endsEffect, gains } from "../vocabulary/effects.ts";
import { drawsFire, tokenHint } from "../vocabulary/hints.ts";
import { diceThisRound } from "../vocabulary/round-dice.ts";
import { captainIs, friendsWithin, shipIs, thisCard } from "../vocabulary/ships.ts";
import { ownDice } from "../vocabulary/standing-dice.ts";
import {
  type ActionToken,
  ACTION_TOKENS,
  TOKEN_NAMES,
  gainsTokens,
  placeTokens,
  spendCardToken,
} from "../vocabulary/tokens.ts";

/** The last chance to use a card comes as the End Phase begins, when a new token could do nothing. */
function hasRoundLeft({ game }: Context<unknown>): boolean {
  return game.agenda.some(({ name }) => name === "endPhase");
}

/** One option for each swap that changes something. */
function swapsToken(from: readonly ActionToken[], to: readonly ActionToken[]): Clause {
  const swapOf = ({ target }: Aimed<unknown>): [ActionToken, ActionToken] =>
    target.split("-") as [ActionToken, ActionToken];
  return {
    when: hasRoundLeft,
    targets: ({ ship }) =>
      from
        .filter((held) => ship[held] > 0)
        .flatMap((held) =>
          to
            .filter((wanted) => wanted !== held)
            .map((wanted) => ({ id: `${held}-${wanted}`, label: `(${TOKEN_NAMES[held]} to ${TOKEN_NAMES[wanted]})` })),
        ),
    hint: (context) => {
      const [held, wanted] = swapOf(context);
      const without = { ...context.ship, [held]: context.ship[held] - 1 };
      return tokenHint(context, wanted) - tokenHint({ game: context.game, ship: without }, held);
    },
    *resolve(use): Flow {
      const [held, wanted] = swapOf(use);
      removeToken(use.game, use.ship, held);
      yield* placeTokens(use.game, use.ship, wanted);
    },
  };
}

function tokenOfAction({ moment }: Context<Initiation>): ActionToken | undefined {
  return ACTION_TOKENS.find((token) => token === moment.ability);
}

const noEvadeAction = effect(
  "noEvadeAction",
  "no Evade action this round",
  modifies("mayTakeBarAction", (may, { moment }) => may && moment !== "evade"),
);

const noFreeActions = effect(
  "noFreeActions",
  "no free actions this round",
  modifies("mayAct", (may, { moment }) => may && !moment.isFree),
);

const militiaDice = effect(
  "militiaDice",
  "+2 dice on its first attack this round",
  ownDice("attackDice", 2),
  must("opposeDefenseDice", silently, endsEffect),
);

export const tokenCards: readonly Source[] = [
  // Kathryn Janeway
  card(
    "kathryn_janeway_71280",
    may(
      "resolved",
      when((context) => tokenOfAction(context) !== undefined),
      takeAuxiliaryPower,
      worth((context) => tokenHint(context, required(tokenOfAction(context), "token"))),
      does((use) => placeTokens(use.game, use.ship, required(tokenOfAction(use), "token"))),
    ),
  ),
  // Data
  card(
    "3005",
    noEvadeAction,
    action(
      when(({ subject }) => !(subject as Ship).turn.actions.includes("evade")),
      gainsTokens("evade", "evade"),
      diceThisRound("attackDice", -2),
      gains(noEvadeAction),
    ),
  ),
  // Full Alert
  card(
    "full_alert_oparenaprize",
    noFreeActions,
    action(
      when(({ ship }) => ship.turn.freeActions === 0),
      discardThis,
      gainsTokens("evade", "scan", "battleStations", "auxiliaryPower"),
      gains(noFreeActions),
    ),
  ),
  // Tactical Sensors
  card("tactical_sensors_71448", action(disableThis, gainsTokens("battleStations", "scan"))),
  // Defense Condition One
  card(
    "3086",
    action(
      discardThis,
      gainsTokens("battleStations"),
      worth((context) =>
        friendsWithin(context, [1, 2]).reduce(
          (sum, ship) => sum + tokenHint({ ...context, ship }, "battleStations"),
          0,
        ),
      ),
      does(function* (use): Flow {
        for (const friend of friendsWithin(use, [1, 2])) yield* placeTokens(use.game, friend, "battleStations");
      }),
    ),
  ),
  // Invaluable Advice
  card(
    "invaluable_advice_op5prize",
    may(
      "rollAttackDice",
      discardThis,
      gainsTokens("battleStations"),
      worth(({ ship }) => (ship.battleStations === 0 ? 0.25 * ship.weapon : 0)),
    ),
    may("rollDefenseDice", discardThis, gainsTokens("battleStations")),
  ),
  // Captured Intelligence
  card(
    "3100",
    may(
      "rollDefenseDice",
      when(({ ship }) => ship.evade === 0),
      discardThis,
      gainsTokens("evade"),
      diceThisRound("defenseDice", 1, { eachRoll: true }),
    ),
  ),
  // Militia
  card(
    "militia_71445",
    militiaDice,
    may(
      "combatStart",
      discardThis,
      gainsTokens("battleStations"),
      does(({ game, ship }) => {
        if (shipIs(ship, "bajoran") && captainIs(ship, "bajoran") && !ship.turn.attacked)
          addEffect(game, ship, militiaDice);
      }),
    ),
  ),
  // Alexander
  card(
    "3093",
    must(
      "afterDefense",
      when(({ moment }) => hasHit(moment.damage)),
      does((use) => {
        thisCard(use).tokens++;
      }),
    ),
    may(
      "anyTime",
      when(({ game }) => game.board.phase === "activation"),
      spendCardToken,
      gainsTokens("battleStations"),
    ),
  ),
  // Red Alert
  card(
    "red_alert_opwebparticipation",
    may(
      "spendingToken",
      when(({ moment }) => moment.token === "battleStations" && !moment.prevented),
      discardThis,
      worth((context) =>
        context.game.board.attacks.at(-1)?.attacker === context.ship.id && drawsFire(context) ? 0.6 : 0,
      ),
      does(({ moment }) => {
        moment.prevented = true;
      }),
    ),
  ),
  // Disobey Orders
  card("3134", may("anyTime", discardThis, swapsToken(ACTION_TOKENS, ACTION_TOKENS))),
  // Saavik
  card("saavik_71523", may("anyTime", disableThis, swapsToken(["scan", "battleStations"], ["evade"]))),
  // Auxiliary Control Room
  card(
    "auxiliary_control_room_71446",
    may(
      "anyTime",
      when(hasToken("auxiliaryPower")),
      disableThis,
      worth(0.8),
      does(({ game, ship }) => removeToken(game, ship, "auxiliaryPower")),
    ),
  ),
  // I.R.W. Praetus
  card(
    "1034",
    modifies("cloakNeedsShield", () => false),
    must(
      "resolved",
      when(({ moment }) => moment.ability === "cloak"),
      does(function* ({ game, ship }): Flow {
        const face = yield* rollOneAttackDie(game, ship, "ability");
        if (face === "battleStations")
          yield* inflict(game, ship, ship, { hits: 1, crits: 0 }, { ignoresShields: true });
      }),
    ),
  ),
].flat();
