import { maneuverById } from "../../../../shared/geometry/maneuver.ts";
import type { Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { combatantById, isInPlay, isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { disableShields, raiseShields } from "../../../rules/tokens.ts";
import { all, does, silently, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { disableThis } from "../vocabulary/costs.ts";
import { action, card, modifies, must } from "../vocabulary/declare.ts";
import { addEffect, effect, endsEffect, thisEffect } from "../vocabulary/effects.ts";
import { aimAt, isEnemy, isWithin, onTarget, readyCardsOn, shipsWithin, targetOf } from "../vocabulary/ships.ts";
import { weapon } from "../vocabulary/weapons.ts";

const CUTTING_BEAM = "cutting_beam_71283";
const SHIELDS_DRAINED = 2;
const TOP_SPEED = 2;
const ANY_SHIP = { scope: "anyShip" } as const;

function isHeld(context: Context<unknown>): boolean {
  return context.subject.id === thisEffect(context).target;
}

function heldShip(context: Context<unknown>): Combatant {
  return combatantById(context.game.board, thisEffect(context).target);
}

const letsGo = all(
  silently,
  endsEffect,
  does((use) => tell(use.game, use.ship, `loses its hold on ${labelOf(heldShip(use))}`)),
);

/** It is kept on the ship that holds the other, since the Cube carries nothing. */
const link = effect(
  "tractorLink",
  "Borg Tractor Beam",
  modifies("mayCloak", (may, context) => may && !isHeld(context), ANY_SHIP),
  modifies("mayRaiseShields", (may, context) => may && !isHeld(context), ANY_SHIP),
  modifies(
    "choosableDial",
    (dial, context) =>
      isHeld(context) ? dial.filter(({ maneuver }) => maneuverById(maneuver).speed <= TOP_SPEED) : dial,
    ANY_SHIP,
  ),
  must(
    "activationEnd",
    when((context) => !isInPlay(heldShip(context)) || !isWithin(context.ship, heldShip(context), [1, 1])),
    letsGo,
  ),
  must("returning", letsGo),
  // One token of the pair lies beside each ship.
  must(
    "tokensDiscarded",
    watchesAll,
    when((context) => context.subject === context.ship || isHeld(context)),
    letsGo,
  ),
);

function holds(ship: Ship, other: Combatant): boolean {
  return ship.effects.some(({ id, target }) => id === link.id && target === other.id);
}

function holdHint(context: Aimed<unknown>): number {
  const target = targetOf(context);
  if (isShip(target)) return isEnemy(context.ship, target) ? 0.3 : -1;
  return readyCardsOn(context.ship, "weapon").some(({ id }) => id === CUTTING_BEAM) ? 2.5 : -1;
}

export const tractorBeam: readonly Source[] = [
  // Borg Tractor Beam
  card(
    "borg_tractor_beam_71283",
    link,
    action(
      aimAt((context) => shipsWithin(context, [1, 1]).filter((other) => !holds(context.ship, other))),
      worth(holdHint),
      onTarget(({ game, ship }, target) => {
        if (isShip(target)) {
          if (target.cloak !== "none") raiseShields(game, target);
          target.cloak = "none";
          disableShields(target, SHIELDS_DRAINED);
        }
        addEffect(game, ship, link, { name: `a tractor hold on ${labelOf(target)}`, target: target.id, lasting: true });
      }),
    ),
  ),
  // Cutting Beam
  card(CUTTING_BEAM, weapon({ cost: disableThis, canFire: ({ ship }, defender) => holds(ship, defender) })),
].flat();
