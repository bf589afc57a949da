import type { Ship } from "../../../shared/protocol/board.ts";
import { damageOn, isInPlay, labelOf } from "../../../shared/protocol/pieces.ts";
import { damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import { choose } from "../ask.ts";
import { tell } from "../cards/card-changes.ts";
import type { Flow, Game } from "../game.ts";
import { modified } from "../timing/modifiers.ts";
import { repairDamageCard, repairableCards, turnFaceDown } from "./deck.ts";

export function destroyedShields({ shieldValue, shields, disabledShields }: Ship): number {
  return Math.max(0, shieldValue - shields - disabledShields);
}

/** They come back disabled on a ship that is cloaked or cannot raise its shields. */
export function repairShields(game: Game, ship: Ship, most: number): void {
  const count = Math.min(most, destroyedShields(ship));
  if (count === 0 || !isInPlay(ship)) return;
  const isActive = ship.cloak === "none" && modified(game, "mayRaiseShields", ship, null, true);
  ship[isActive ? "shields" : "disabledShields"] += count;
  tell(game, ship, `repairs ${count} ${count === 1 ? "shield" : "shields"}`);
}

/** `card` is one of the ids of `repairableCards`. */
export function repairCard(game: Game, ship: Ship, card: string): void {
  const faceUp = ship.criticals.find(({ id }) => id === card);
  repairDamageCard(game, ship, faceUp);
  tell(game, ship, `repairs ${faceUp ? damageCardFacts(faceUp.id).name : "1 damage to its hull"}`);
}

/** The owner picks the cards, unless all of them go. Returns how many did. */
export function* repairHull(game: Game, ship: Ship, most: number): Flow<number> {
  let repaired = 0;
  for (; repaired < most && damageOn(ship) > 0; repaired++) {
    const cards = repairableCards(ship);
    const options = damageOn(ship) <= most - repaired ? cards.slice(0, 1) : cards;
    const text = `${labelOf(ship)}: repair which damage card?`;
    const card = yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options });
    if (!isInPlay(ship)) break;
    repairCard(game, ship, card);
  }
  return repaired;
}

export function turnAllFaceDown(game: Game, ship: Ship): void {
  for (const copy of ship.criticals) turnFaceDown(game, ship, copy);
}
