import type { Damage } from "../../../shared/odds/dice.ts";
import type { Combatant, Ship } from "../../../shared/protocol/board.ts";
import { damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import type { DestructionCause } from "../../../shared/protocol/events.ts";
import { damageOn, isInPlay, isShip } from "../../../shared/protocol/pieces.ts";
import type { Flow, Game } from "../game.ts";
import { meetHazard } from "../timing/hazard.ts";
import { modified } from "../timing/modifiers.ts";
import type { Harm } from "../timing/moments.ts";
import { openWindow } from "../timing/window.ts";
import { dealFaceDown, dealFaceUp, discardAllDamage, turnFaceDown } from "./deck.ts";

export interface DamageTerms {
  readonly by?: Combatant;
  readonly hazard?: string;
  readonly ignoresShields?: boolean;
}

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
  if (due.prevented || ship.status === "destroyed") return;
  removeShip(game, ship, cause);
  yield* openWindow(game, "destroyed", ship, { cause });
}

function* sufferCritical(game: Game, ship: Ship): Flow {
  const copy = dealFaceUp(game, ship);
  if (damageOn(ship) >= ship.hull) return;
  const atOnce = game.book.source("criticals", copy.id)?.whenDealt;
  yield* meetHazard(game, ship, {
    id: copy.id,
    name: damageCardFacts(copy.id).name,
    kind: "critical",
    effect: () => atOnce?.({ game, ship, copy, subject: ship, moment: null }),
    lasts: !atOnce,
    discard: () => turnFaceDown(game, ship, copy),
  });
}

/** Returns how many cards it dealt. Once the ship has been destroyed, even if it is then saved, the rest is lost. */
function* damageHull(game: Game, ship: Ship, harm: Harm): Flow<number> {
  yield* openWindow(game, "hullDamage", ship, harm);
  let dealt = 0;
  while (dealt < harm.hits + harm.crits && isInPlay(ship)) {
    if (dealt++ < harm.hits) dealFaceDown(game, ship);
    else yield* sufferCritical(game, ship);
    if (damageOn(ship) < ship.hull) continue;
    yield* destroyShip(game, ship, harm.cause);
    break;
  }
  return dealt;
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
  if (shields > 0) {
    ship.shields -= shields;
    harm.crits -= Math.max(0, shields - harm.hits);
    harm.hits = Math.max(0, harm.hits - shields);
    game.emit({ type: "shieldsLost", ship: ship.id, count: shields });
  }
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
