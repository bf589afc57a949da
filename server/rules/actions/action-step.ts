import { shipCardById } from "../../../shared/catalog/cards.ts";
import type { BarAction } from "../../../shared/catalog/types.ts";
import type { Ship } from "../../../shared/protocol/board.ts";
import { isInPlay } from "../../../shared/protocol/pieces.ts";
import type { Flow, Game } from "../game.ts";
import { NONE, modified } from "../timing/modifiers.ts";
import type { ActionTerms } from "../timing/moments.ts";
import { type Offer, offersIn } from "../timing/offers.ts";
import { perform } from "../timing/perform.ts";
import { isWanted, pickOffer } from "../timing/window.ts";

export function actionBarOf(game: Game, ship: Ship): readonly BarAction[] {
  return modified(game, "actionBar", ship, null, shipCardById(ship.card).actions);
}

/** The actions that the ship could take on these terms: any of them, or those with these ids. */
export function actionOffers(game: Game, ship: Ship, terms: ActionTerms, only?: readonly string[]): Offer<"action">[] {
  return offersIn(game, "action", ship, terms, NONE, ({ id, isGrant }) => !isGrant && only?.includes(id) !== false);
}

/** One action, and any free ones that cards grant, in whatever order the player likes. */
export function* actionStep(game: Game, ship: Ship): Flow {
  const used: Offer<"action">[] = [];
  while (isInPlay(ship) && !ship.turn.stopped) {
    const hasActed = used.some(({ ability }) => !ability.isGrant);
    const terms = { bar: actionBarOf(game, ship), isOwnBar: true, isFree: false };
    const offers = offersIn(game, "action", ship, terms, used, ({ isGrant }) => !hasActed || !!isGrant).filter(
      isWanted,
    );
    if (offers.length === 0) return;
    const offer = yield* pickOffer(ship, offers, hasActed ? "take a free action?" : undefined);
    if (!offer) return;
    if (yield* perform(offer)) used.push(offer);
  }
}
