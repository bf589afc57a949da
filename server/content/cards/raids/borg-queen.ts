import { cardById } from "../../../../shared/catalog/cards.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { loseCards, tell } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { openWindow } from "../../../rules/timing/window.ts";
import { startingDrones } from "../vocabulary/borg-captain.ts";
import { does, evenIfDestroyed, when, worth } from "../vocabulary/clauses.ts";
import { spendDrones } from "../vocabulary/costs.ts";
import { action, card, may } from "../vocabulary/declare.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { aimAt, cardsOn, shipIs, targetOf, thisCard } from "../vocabulary/ships.ts";

function otherBorgShips({ game, ship }: Context<unknown>): Ship[] {
  return game.board.ships.filter(
    (other) => other.seat === ship.seat && other.status !== "destroyed" && shipIs(other, "borg"),
  );
}

/** A Fleet Captain card goes wherever its captain does, and so do the cards that a captain has hidden. */
function* takeOver(context: Aimed<unknown>): Flow {
  const { game, ship } = context;
  const host = targetOf(context) as Ship;
  const queen = thisCard(context);
  const leaving = [...cardsOn(host, "captain", "fleetCaptain"), ...host.cards.filter(({ faceDown }) => faceDown)];
  const arriving = [queen, ...cardsOn(ship, "fleetCaptain")];
  // She boards first, so that the ship is never without a captain.
  ship.cards = ship.cards.filter((each) => !arriving.includes(each));
  host.cards.push(...arriving);
  queen.tokens = startingDrones(cardById(queen.id));
  tell(game, host, `is taken over by ${queen.name}`);
  for (const each of leaving) each.tokens = 0;
  yield* loseCards(game, host, { cards: leaving, change: "discard", by: context, isCost: false, isFinal: true });
  if (leaving.length === 0) yield* openWindow(game, "cardsChanged", host, null);
}

export const borgQueen: readonly Source[] = card(
  "borg_queen_71444",
  action(spendDrones(1), freeAction("bar")),
  may(
    "destroyed",
    evenIfDestroyed,
    when(({ moment }) => moment.cause !== "fled"),
    aimAt(otherBorgShips),
    worth(1),
    does(takeOver),
  ),
);
