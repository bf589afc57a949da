import type { Damage } from "../../../shared/odds/dice.ts";
import type { Ship } from "../../../shared/protocol/board.ts";
import { damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import type { DestructionCause } from "../../../shared/protocol/events.ts";
import { damageOn, isInPlay } from "../../../shared/protocol/pieces.ts";
import type { Flow, Game } from "../game.ts";
import { meetHazard } from "../timing/hazard.ts";
import { openWindow } from "../timing/window.ts";
import { dealFaceDown, dealFaceUp, discardAllDamage, turnFaceDown } from "./deck.ts";

/** Takes a ship off the table with no chance for anything to respond. */
export function removeShip(game: Game, ship: Ship, cause: DestructionCause): void {
  ship.status = "destroyed";
  ship.lock = "";
  for (const other of game.board.ships) if (other.lock === ship.id) other.lock = "";
  discardAllDamage(game, ship);
  game.emit({ type: "shipDestroyed", round: game.board.round, ship: ship.id, cause });
}

export function* destroyShip(game: Game, ship: Ship, cause: DestructionCause): Flow {
  const due = { cause, prevented: false };
  if (cause !== "fled") yield* openWindow(game, "destructionDue", ship, due);
  if (due.prevented || !isInPlay(ship)) return;
  removeShip(game, ship, cause);
  yield* openWindow(game, "destroyed", ship, { cause });
}

function* sufferCritical(game: Game, ship: Ship): Flow {
  const copy = dealFaceUp(game, ship);
  if (damageOn(ship) >= ship.hull) return;
  const atOnce = game.book.effectWhenDealt(copy.id);
  yield* meetHazard(game, ship, {
    id: copy.id,
    name: damageCardFacts(copy.id).name,
    effect: () => atOnce?.({ game, ship, copy, subject: ship, moment: null }),
    lasts: !atOnce,
    discard: () => turnFaceDown(game, ship, copy),
  });
}

/** Hits, then Criticals, one at a time: each takes an active shield if there is one, or else deals a card. */
export function* sufferDamage(game: Game, ship: Ship, { hits, crits }: Damage, cause: DestructionCause): Flow {
  if (hits + crits === 0 || !isInPlay(ship)) return;
  const damage = { hits, crits, cause };
  yield* openWindow(game, "sufferDamage", ship, damage);
  const total = damage.hits + damage.crits;
  const absorbed = Math.min(ship.shields, total);
  if (absorbed > 0) {
    ship.shields -= absorbed;
    game.emit({ type: "shieldsLost", ship: ship.id, count: absorbed });
  }
  for (let point = absorbed; point < total && isInPlay(ship); point++) {
    if (point < damage.hits) dealFaceDown(game, ship);
    else yield* sufferCritical(game, ship);
    if (damageOn(ship) >= ship.hull) yield* destroyShip(game, ship, cause);
  }
}
