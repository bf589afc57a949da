import type { CardType } from "../../../../shared/catalog/types.ts";
import type { CardAboard, Ship } from "../../../../shared/protocol/board.ts";
import { chooseCard } from "../../../rules/ask.ts";
import { loseCards } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import * as tokens from "../../../rules/tokens.ts";
import { type Clause, does, silently, when } from "./clauses.ts";
import { must, source } from "./declare.ts";
import { POINTS_PER_DAMAGE, drawsFire } from "./hints.ts";
import { captainIs, captainOf, cardsOn, readyCardsOn, thisCard } from "./ships.ts";

type Change = "disable" | "discard";
type HeldToken = "evade" | "scan" | "battleStations";

const CARD_VALUE = { disable: 0.2, discard: 0.3 };

/** Other cards can step in to pay instead, and the ability still goes ahead. */
export function* payWith(context: Context<unknown>, change: Change, cards: CardAboard[]): Flow {
  yield* loseCards(context.game, context.ship, { cards, change, by: context, isCost: true });
}

function thisCardCost(change: Change): Clause {
  return { hint: () => -CARD_VALUE[change], pay: (context) => payWith(context, change, [thisCard(context)]) };
}

/** A card that is disabled already cannot pay this. */
export const disableThis: Clause = {
  ...thisCardCost("disable"),
  when: (context) => thisCard(context).state !== "disabled",
};
export const discardThis = thisCardCost("discard");

/** Another of the ship's cards, which the player picks. */
export function losesOne(
  change: Change,
  types: readonly CardType[],
  test = (_card: CardAboard): boolean => true,
): Clause {
  const candidates = ({ ship, copy }: Context<unknown>): CardAboard[] =>
    (change === "disable" ? readyCardsOn : cardsOn)(ship, ...types).filter((card) => card !== copy && test(card));
  return {
    when: (context) => candidates(context).length > 0,
    hint: () => -2 * CARD_VALUE[change],
    *pay(context): Flow {
      const card = yield* chooseCard(context.ship, candidates(context), `${change} which card?`);
      if (card) yield* payWith(context, change, [card]);
    },
  };
}

export const takeAuxiliaryPower: Clause = {
  hint: () => -0.4,
  pay: ({ game, ship }) => tokens.gainToken(game, ship, "auxiliaryPower"),
};

/** A stated number of shields must be active. "all" can be paid with none. */
export function disableShields(count: number | "all"): Clause {
  const due = (ship: Ship): number => (count === "all" ? ship.shields : count);
  return {
    when: ({ ship }) => ship.shields >= due(ship),
    hint: (context) => (drawsFire(context) ? -0.5 * POINTS_PER_DAMAGE * due(context.ship) : 0),
    pay: ({ ship }) => {
      tokens.disableShields(ship, due(ship));
    },
  };
}

export function spend(token: HeldToken | "lock"): Clause {
  return {
    when: ({ ship }) => (token === "lock" ? ship.lock !== "" : ship[token] > 0),
    hint: () => -0.3,
    pay: ({ game, ship, copy }) => tokens.spendToken(game, ship, token, copy),
  };
}

/** For an upgrade that needs a token beside the ship without spending it. Each token feeds one upgrade a round. */
export function fedBy(token: HeldToken): Clause {
  const mark = `fedBy:${token}`;
  return {
    when: ({ ship }) => ship[token] > ship.turn.used.filter((each) => each === mark).length,
    pay: ({ ship }) => {
      ship.turn.used.push(mark);
    },
  };
}

/** A token that has fed an upgrade is the first to be spent, which leaves a fresh one for the next. */
export const spendingFedTokens: Source = source(
  "rule",
  "spendingFedTokens",
  "",
  must(
    "spendingToken",
    silently,
    when(({ ship, moment }) => ship.turn.used.includes(`fedBy:${moment.token}`) && ship[moment.token as HeldToken] > 1),
    does(({ ship, moment }) => {
      ship.turn.used.splice(ship.turn.used.indexOf(`fedBy:${moment.token}`), 1);
    }),
  ),
);

export function dronesOf(ship: Ship): number {
  return captainIs(ship, "borg") ? (captainOf(ship)?.tokens ?? 0) : 0;
}

export function removeDrones(ship: Ship, count: number): void {
  const captain = captainOf(ship);
  if (captain && captainIs(ship, "borg")) captain.tokens -= count;
}

/** With `ifBorgCaptain`, any other captain pays nothing. */
export function spendDrones(count: number, { ifBorgCaptain = false } = {}): Clause {
  return {
    when: ({ ship }) => dronesOf(ship) >= count || (ifBorgCaptain && !captainIs(ship, "borg")),
    hint: () => -0.1 * count,
    pay: ({ ship }) => removeDrones(ship, count),
  };
}

/** The card's tokens count its uses so far. */
export function timesPerGame(most: number): Clause {
  return {
    when: (context) => thisCard(context).tokens < most,
    pay: (context) => {
      thisCard(context).tokens++;
    },
  };
}
