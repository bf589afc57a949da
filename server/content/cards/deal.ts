import { displayName } from "../../../shared/catalog/describe.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import { EXTRA_NAMES, extrasOf } from "../../../shared/fleet/orders.ts";
import { priceFleet } from "../../../shared/fleet/price.ts";
import type { PricedCard } from "../../../shared/fleet/ship-price.ts";
import type { CardAboard } from "../../../shared/protocol/board.ts";
import { FACE_DOWN_CARD } from "../../rules/cards/face-down.ts";
import type { Secrets } from "../../rules/game.ts";
import { ON_SIDEBOARD } from "./command/sideboard.ts";
import { CARD_RULES, statusOf } from "./index.ts";

export interface DealtFleet {
  readonly total: number;
  /** For each ship, its own card and then everything aboard. */
  readonly ships: CardAboard[][];
  /** Resources, the cards waiting on a sideboard, an Admiral's Order and the Reroll token. */
  readonly cards: CardAboard[];
}

/** Lays out the fleets' cards, and notes in `hidden` what the face-down ones are. */
export function dealFleets(
  fleets: readonly Fleet[],
  hidden: Pick<Secrets, "faceDownCards" | "faceDownCosts">,
): DealtFleet[] {
  let uid = 0;
  const layOut = (face: Pick<CardAboard, "id" | "name" | "type" | "status">): CardAboard => ({
    ...face,
    round: 0,
    cost: 0,
    worth: 0,
    uid: ++uid,
    state: "ready",
    timeTokens: 0,
    tokens: CARD_RULES.byId.get(face.id)?.tokens ?? 0,
    note: "",
    faceDown: false,
  });
  const deal = ({ card, cost, faceDown }: PricedCard, note = ""): CardAboard => {
    const { id, type } = card;
    const dealt = {
      ...layOut({ id, name: displayName(card), type, status: statusOf(card) }),
      cost,
      worth: note === ON_SIDEBOARD ? 0 : cost,
      note,
    };
    if (!faceDown) return dealt;
    hidden.faceDownCards[uid] = id;
    hidden.faceDownCosts[uid] = cost;
    return { ...dealt, ...FACE_DOWN_CARD };
  };
  return fleets.map((fleet) => {
    const { total, ships, resources, sideboard } = priceFleet(fleet, fleet.prices);
    return {
      total,
      // Face-down cards go last, since a place in a sorted list would hint at a name.
      ships: ships.map(({ ship, cards }) =>
        [ship, ...cards.toSorted((a, b) => Number(a.faceDown) - Number(b.faceDown))].map((card) => deal(card)),
      ),
      cards: [
        ...resources.map((card) => deal(card)),
        ...sideboard.map((card) => deal(card, ON_SIDEBOARD)),
        ...extrasOf(fleet).map((id) => layOut({ id, name: EXTRA_NAMES[id], type: "resource", status: "automated" })),
      ],
    };
  });
}
