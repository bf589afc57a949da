import { cardById } from "../../../../shared/catalog/cards.ts";
import type { CardType } from "../../../../shared/catalog/types.ts";
import type { CardAboard, Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { chooseCards } from "../../../rules/ask.ts";
import { loseCards } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import { NONE } from "../../../rules/timing/modifiers.ts";
import type { CardLoss } from "../../../rules/timing/moments.ts";
import type { Aimed, Context } from "../../../rules/timing/source.ts";
import { type Clause, all, when, worth } from "./clauses.ts";
import { isUncloaked } from "./conditions.ts";
import { disableShields } from "./costs.ts";
import { type Ranges, aimAt, cardsOn, isEnemy, onTargetShip, readyCardsOn, shipsWithin, targetOf } from "./ships.ts";

/** One thing that an ability does to another ship's cards. */
export interface Strike {
  readonly change: CardLoss["change"];
  readonly types: readonly CardType[];
  /** One, unless given. */
  readonly count?: number;
  readonly test?: (card: CardAboard, holder: Ship) => boolean;
  /** The ship that loses the card picks it. */
  readonly victimPicks?: boolean;
  /** What follows for each card picked, unless the ability was warded off. */
  readonly afterwards?: (context: Context<unknown>, card: CardAboard) => Flow | void;
}

export type Victims = (context: Context<unknown>) => Ship[];

const POINTS_PER_CARD_COST = { disable: 0.1, discard: 0.2, steal: 0.3 };

/** Roughly what it costs a ship to lose the card in this way. */
export function lossValue({ id }: CardAboard, change: CardLoss["change"]): number {
  return (1 + cardById(id).cost) * POINTS_PER_CARD_COST[change];
}

export function dearestFirst(cards: readonly CardAboard[]): CardAboard[] {
  return cards.toSorted((a, b) => cardById(b.id).cost - cardById(a.id).cost);
}

/** What harm to the target is worth: nobody wants it for their own fleet. */
export function harmHint(context: Aimed<unknown>, points: number): number {
  return isEnemy(context.ship, targetOf(context)) ? points : -1 - points;
}

/** Other players' ships and the fleet's own, but not the Cube. */
export function shipsAt(ranges: Ranges, test = (_other: Ship): boolean => true): Victims {
  return (context) => shipsWithin(context, ranges).filter(isShip).filter(test);
}

export function isExposed({ cloak, shields }: Ship): boolean {
  return cloak === "none" && shields === 0;
}

export const exposedShips: Victims = shipsAt([1, 2], isExposed);

export const lowersShields: Clause = all(when(isUncloaked), disableShields("all"));

/** In the order in which the one who picks would want them. */
export function cardsOpenTo({ change, types, test, victimPicks }: Strike, victim: Combatant): CardAboard[] {
  if (!isShip(victim)) return [];
  const aboard = (change === "disable" ? readyCardsOn : cardsOn)(victim, ...types);
  const cards = dearestFirst(aboard.filter((card) => test?.(card, victim) !== false));
  return victimPicks ? cards.reverse() : cards;
}

export function strikeHint(context: Aimed<unknown>, ...strikes: readonly Strike[]): number {
  const values = strikes.flatMap((each) =>
    cardsOpenTo(each, targetOf(context))
      .slice(0, each.count ?? 1)
      .map((card) => lossValue(card, each.change)),
  );
  return harmHint(
    context,
    values.reduce((sum, value) => sum + value, 0),
  );
}

/** Carries out the strikes in order, until one is warded off. Returns how much of the ability that stopped. */
export function* strike(
  context: Context<unknown>,
  victim: Ship,
  ...strikes: readonly Strike[]
): Flow<CardLoss["repelled"]> {
  const { game, ship } = context;
  const bothRemain = (): boolean => isInPlay(ship) && isInPlay(victim);
  for (const each of strikes) {
    const { change, count = 1, victimPicks, afterwards } = each;
    const open = bothRemain() ? cardsOpenTo(each, victim) : NONE;
    const cards = victimPicks
      ? yield* chooseCards(victim, open, count, `${change} which card?`, "discard")
      : yield* chooseCards(ship, open, count, `${change} which card on ${labelOf(victim)}?`);
    if (!bothRemain()) break;
    const loss: CardLoss = { cards, change, by: context, isCost: false };
    yield* loseCards(game, victim, loss);
    if (loss.repelled) return loss.repelled;
    for (const card of cards) if (isInPlay(ship)) yield* afterwards?.(context, card) ?? NONE;
  }
  return undefined;
}

/** One option for each of the ships on which any of the strikes would find a card. */
export function aimAtCards(victims: Victims, ...strikes: readonly Strike[]): Clause {
  return aimAt((context) =>
    victims(context).filter((victim) => strikes.some((each) => cardsOpenTo(each, victim).length > 0)),
  );
}

export function raids(victims: Victims, ...strikes: readonly Strike[]): Clause {
  return all(
    aimAtCards(victims, ...strikes),
    worth((context) => strikeHint(context, ...strikes)),
    onTargetShip(function* (use, victim): Flow {
      yield* strike(use, victim, ...strikes);
    }),
  );
}
