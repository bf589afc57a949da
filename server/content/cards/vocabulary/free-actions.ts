import type { BarAction } from "../../../../shared/catalog/types.ts";
import type { CardAboard, Ship } from "../../../../shared/protocol/board.ts";
import { actionBarOf, actionOffers } from "../../../rules/actions/action-step.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { type Offer, isCard } from "../../../rules/timing/offers.ts";
import { carryOut, perform, prepare } from "../../../rules/timing/perform.ts";
import type { Aimed, Context } from "../../../rules/timing/source.ts";
import { pickOffer } from "../../../rules/timing/window.ts";
import { type Clause, all, choosing } from "./clauses.ts";

/** Any action at all; any on the ship's bar; these bar actions, on its bar or not; or those of the cards that pass a test. */
export type ActionRange =
  | "any"
  | "bar"
  | "reenable"
  | readonly BarAction[]
  | ((card: CardAboard, rules: string) => boolean);

export function actionsIn(game: Game, ship: Ship, range: ActionRange, isFree = true): Offer<"action">[] {
  const isNamed = typeof range === "object";
  const terms = { bar: isNamed ? range : actionBarOf(game, ship), isOwnBar: !isNamed, isFree };
  if (range === "any") return actionOffers(game, ship, terms);
  if (typeof range !== "function") return actionOffers(game, ship, terms, range === "reenable" ? [range] : terms.bar);
  return actionOffers(game, ship, terms).filter(
    ({ source, context }) => isCard(context.copy) && context.ship === ship && range(context.copy, source.id),
  );
}

/** Asks the ship's owner to pick one of these actions, or none. Returns whether one was taken. */
export function* offerAction(game: Game, ship: Ship, range: ActionRange, isFree = true): Flow<boolean> {
  for (let offers; (offers = actionsIn(game, ship, range, isFree)).length > 0;) {
    const offer = yield* pickOffer(ship, offers, isFree ? "take a free action?" : "take an action?");
    if (!offer) break;
    if (yield* perform(offer)) return true;
  }
  return false;
}

/**
 * The card's own ship takes a free action, or else the ship that the window opened for. Each possible action is an
 * option in the window's one prompt.
 */
export function freeAction(range: ActionRange, actor: "ship" | "subject" = "ship"): Clause {
  const offers = (context: Context<unknown>): Offer<"action">[] =>
    actionsIn(context.game, context[actor] as Ship, range);
  // Its target may have conceded while the prompt was open.
  const chosen = (context: Aimed<unknown>): Offer<"action"> | undefined =>
    offers(context).find(({ id, isDecoy }) => id === context.target && !isDecoy);
  function* prepareChosen(context: Aimed<unknown>): Flow<{ offer: Offer<"action">; choice: unknown } | null> {
    const offer = chosen(context);
    if (!offer) return null;
    const prepared = yield* prepare(offer);
    return prepared && { offer, choice: prepared.choice };
  }
  return all(
    choosing(prepareChosen, function* ({ choice }): Flow {
      yield* carryOut(choice.offer, choice.choice);
    }),
    {
      traits: { isGrant: true },
      targets: (context) =>
        offers(context).map(({ id, label, isDecoy }) => ({
          id,
          label: `(free action: ${label})`,
          isDecoy,
        })),
      hint: (context) => {
        const offer = chosen(context);
        return offer?.ability.hint?.(offer.context) ?? 0;
      },
    },
  );
}
