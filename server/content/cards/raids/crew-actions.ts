import type { CardType } from "../../../../shared/catalog/types.ts";
import type { CardAboard, Copy, Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay } from "../../../../shared/protocol/pieces.ts";
import { actionBarOf } from "../../../rules/actions/action-step.ts";
import type { Flow } from "../../../rules/game.ts";
import { NONE } from "../../../rules/timing/modifiers.ts";
import { type Offer, addOffers, isAction } from "../../../rules/timing/offers.ts";
import { perform } from "../../../rules/timing/perform.ts";
import type { Context, Source, Target } from "../../../rules/timing/source.ts";
import { pickOffer } from "../../../rules/timing/window.ts";
import { type Clause, all, does, silently, when, worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis } from "../vocabulary/costs.ts";
import { action, card, must } from "../vocabulary/declare.ts";
import { actionsIn, freeAction } from "../vocabulary/free-actions.ts";
import { type Victims, exposedShips, lowersShields, raids, shipsAt } from "../vocabulary/raids.ts";
import { cardsOn, thisCard } from "../vocabulary/ships.ts";

const RAND_SAW_MOVE = "afterMove:3109";

/** Returns the card whose action was taken, if any was. */
function* offerOneOf(ship: Ship, offersNow: () => Offer<"action">[], question: string): Flow<Copy | undefined> {
  for (let offers; isInPlay(ship) && (offers = offersNow()).length > 0;) {
    const offer = yield* pickOffer(ship, offers, question);
    if (!offer) break;
    if (yield* perform(offer)) return offer.context.copy;
  }
  return undefined;
}

/** The borrower stands in for the card, and so pays whatever the card would. */
function borrowedActions({ game, ship, copy }: Context<unknown>, { id }: CardAboard): Offer<"action">[] {
  const offers: Offer<"action">[] = [];
  const moment = { bar: actionBarOf(game, ship), isOwnBar: true, isFree: true };
  for (const listed of game.book.abilities("action") ?? NONE) {
    const { source, rule } = listed;
    // A card that opens up a standard action has no action of its own to lend.
    if (source.kind !== "cards" || source.id !== id || !isAction(rule) || rule.countsAs) continue;
    addOffers(offers, listed, { game, ship, copy, subject: ship, moment }, NONE);
  }
  return offers;
}

function borrowsAction(victims: Victims, type: CardType): Clause {
  return raids(victims, {
    change: "disable",
    types: [type],
    *afterwards(context, lender): Flow {
      yield* offerOneOf(context.ship, () => borrowedActions(context, lender), `use the action of ${lender.name}?`);
    },
  });
}

/** The card is discarded before the free action is paid for, so an action that would need it is not offered. */
function discardForFreeAction(type: CardType): Clause {
  const grant = freeAction((each) => each.type === type);
  const targets = (context: Context<unknown>): readonly Target[] => {
    const granter = thisCard(context);
    const { state } = granter;
    granter.state = "discarded";
    const affordable = new Set(grant.targets?.(context).map(({ id }) => id));
    granter.state = state;
    return grant.targets?.(context).filter(({ id }) => affordable.has(id)) ?? NONE;
  };
  return all(discardThis, { ...grant, targets });
}

function crewActions({ game, ship }: Context<unknown>, except?: Copy): Offer<"action">[] {
  return actionsIn(game, ship, (each) => each.type === "crew" && each !== except);
}

/** What the best action of each crew is worth, best first. */
function crewHints(context: Context<unknown>): number[] {
  const byCrew = Map.groupBy(crewActions(context), (offer) => offer.context.copy);
  return [...byCrew.values()]
    .map((offers) => Math.max(...offers.map((offer) => offer.ability.hint?.(offer.context) ?? 0)))
    .sort((a, b) => b - a);
}

/** The first action may be what lets a second crew act, by re-enabling it or by giving it a target. */
function mayUseTwoCrew(context: Context<unknown>): boolean {
  return cardsOn(context.ship, "crew").length > 1 && crewActions(context).length > 0;
}

function* useTwoCrew(context: Context<unknown>): Flow {
  const first = yield* offerOneOf(context.ship, () => crewActions(context), "choose the first crew action");
  if (first) yield* offerOneOf(context.ship, () => crewActions(context, first), "choose the second crew action");
}

export const crewActionCards: readonly Source[] = [
  // Virak'Kara
  card("3083", action(disableThis, borrowsAction(shipsAt([1, 1]), "crew"))),
  // Marla Gilmore
  card("marla_gilmore_71276", action(lowersShields, disableThis, borrowsAction(exposedShips, "tech"))),
  // Leonard McCoy
  card("3028", action(discardForFreeAction("crew"))),
  // Janice Rand, who waits for the action step so that the free action can come before or after the normal one
  card(
    "3109",
    must(
      "afterMove",
      silently,
      does(({ ship }) => void ship.turn.used.push(RAND_SAW_MOVE)),
    ),
    action(
      when(({ ship }) => ship.turn.used.includes(RAND_SAW_MOVE)),
      discardForFreeAction("talent"),
    ),
  ),
  // Chakotay
  card(
    "chakotay_71280",
    action(
      when(({ moment }) => !moment.isFree),
      when(mayUseTwoCrew),
      disableThis,
      worth((context) => {
        const [best = 0, second = 0] = crewHints(context);
        return best + Math.max(0, second);
      }),
      does(useTwoCrew),
    ),
  ),
].flat();
