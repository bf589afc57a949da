import type { Damage } from "../../../shared/odds/dice.ts";
import type { Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import { damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import type { DestructionCause } from "../../../shared/protocol/events.ts";
import { damageOn, isInPlay, isShip } from "../../../shared/protocol/pieces.ts";
import type { Flow, Game } from "../game.ts";
import { meetHazard } from "../timing/hazard.ts";
import { modified } from "../timing/modifiers.ts";
import type { Harm } from "../timing/moments.ts";
import { openWindow } from "../timing/window.ts";
import { dealFaceDown, dealFaceUp, discardAllDamage, repairDamageCard, turnFaceDown } from "./deck.ts";

export interface DamageTerms {
  readonly by?: Combatant;
  readonly hazard?: string;
  readonly ignoresShields?: boolean;
}

/** A mark in a ship's turn, for each time that it was saved from destruction. */
const SAVED = "savedFromDestruction";

/** Takes a ship out of the game with no chance for anything to respond. */
export function removeShip(game: Game, ship: Ship, cause: DestructionCause): void {
  ship.status = "destroyed";
  ship.lock = "";
  for (const other of game.board.ships) if (other.lock === ship.id) other.lock = "";
  discardAllDamage(game, ship);
  game.emit({ type: "shipDestroyed", round: game.board.round, ship: ship.id, cause });
}

export function* destroyShip(game: Game, ship: Ship, cause: DestructionCause, { isFinal = false } = {}): Flow {
  const due = { cause, prevented: false };
  if (!isFinal && cause !== "fled") yield* openWindow(game, "destructionDue", ship, due);
  if (due.prevented) ship.turn.used.push(SAVED);
  if (due.prevented || ship.status === "destroyed") return;
  removeShip(game, ship, cause);
  yield* openWindow(game, "destroyed", ship, { cause });
}

function meetCritical(game: Game, ship: Ship, copy: Copy): Flow {
  const atOnce = game.book.source("criticals", copy.id)?.whenDealt;
  return meetHazard(game, ship, {
    id: copy.id,
    name: damageCardFacts(copy.id).name,
    kind: "critical",
    effect: () => atOnce?.({ game, ship, copy, subject: ship, moment: null }),
    lasts: !atOnce && ship.criticals.includes(copy),
    discard: () => turnFaceDown(game, ship, copy),
  });
}

function* sufferCritical(game: Game, ship: Ship): Flow {
  const copy = dealFaceUp(game, ship);
  if (damageOn(ship) < ship.hull) yield* meetCritical(game, ship, copy);
}

/** A Critical whose card goes somewhere other than the hull: what it does at once happens, and nothing lasts. */
export function* sufferPassingCritical(game: Game, ship: Ship): Flow {
  const copy = dealFaceUp(game, ship);
  repairDamageCard(game, ship, copy);
  yield* meetCritical(game, ship, copy);
}

function timesSaved({ turn }: Ship): number {
  return turn.used.filter((mark) => mark === SAVED).length;
}

/** Returns how many cards it dealt. Once the ship has been destroyed, even if it is then saved, the rest is lost. */
function* damageHull(game: Game, ship: Ship, harm: Harm): Flow<number> {
  const savesBefore = timesSaved(ship);
  yield* openWindow(game, "hullDamage", ship, harm);
  let dealt = 0;
  while (dealt < harm.hits + harm.crits && isInPlay(ship) && timesSaved(ship) === savesBefore) {
    if (dealt++ < harm.hits) dealFaceDown(game, ship);
    else yield* sufferCritical(game, ship);
    if (damageOn(ship) < ship.hull) continue;
    yield* destroyShip(game, ship, harm.cause);
    break;
  }
  return dealt;
}

function loseShields(game: Game, ship: Ship, count: number): void {
  ship.shields -= count;
  if (count > 0) game.emit({ type: "shieldsLost", ship: ship.id, count });
}

/** Damage meant for another ship, which this one's active shields are enough to take. It cannot be passed on again. */
export function* sufferOnShields(game: Game, ship: Ship, { hits, crits, cause, by }: Harm): Flow {
  if (hits + crits === 0 || !isInPlay(ship)) return;
  game.emit({ type: "damageTaken", ship: ship.id, cause, by: by?.id ?? null, hits, crits });
  loseShields(game, ship, hits + crits);
  yield* openWindow(game, "damaged", ship, { shields: hits + crits, hull: 0 });
}

/** Hits, then Criticals: each takes an active shield if there is one, or else deals a card. Returns how many did either. */
export function* sufferDamage(
  game: Game,
  ship: Ship,
  { hits, crits }: Damage,
  cause: DestructionCause,
  { by, hazard, ignoresShields }: DamageTerms = {},
): Flow<number> {
  if (hits + crits === 0 || !isInPlay(ship)) return 0;
  const harm = { hits, crits, cause, by, hazard };
  game.emit({ type: "damageTaken", ship: ship.id, cause, by: by?.id ?? null, hits, crits });
  yield* openWindow(game, "sufferDamage", ship, harm);
  const shields = ignoresShields ? 0 : Math.min(ship.shields, harm.hits + harm.crits);
  loseShields(game, ship, shields);
  harm.crits -= Math.max(0, shields - harm.hits);
  harm.hits = Math.max(0, harm.hits - shields);
  const hull = harm.hits + harm.crits > 0 && isInPlay(ship) ? yield* damageHull(game, ship, harm) : 0;
  if (shields + hull > 0) yield* openWindow(game, "damaged", ship, { shields, hull });
  return shields + hull;
}

export function mayDamage(game: Game, ship: Ship, target: Combatant): boolean {
  return modified(game, "mayDamage", ship, { target }, true);
}

/** Damage that a ship's card does outside an attack. A target that the scenario protects takes none. */
export function* inflict(game: Game, by: Ship, target: Combatant, damage: Damage, terms: DamageTerms = {}): Flow {
  if (damage.hits + damage.crits === 0 || !mayDamage(game, by, target)) return;
  if (isShip(target)) yield* sufferDamage(game, target, damage, "effect", { ...terms, by });
  else yield* openWindow(game, "npcDamaged", by, damage);
}
