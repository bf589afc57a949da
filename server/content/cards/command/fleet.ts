import { cardById, shipCardById } from "../../../../shared/catalog/cards.ts";
import { type Loadout, loadout } from "../../../../shared/fleet/loadout.ts";
import type { CardAboard, Copy, Ship } from "../../../../shared/protocol/board.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import type { Aimed, Context } from "../../../rules/timing/source.ts";
import type { Clause } from "../vocabulary/clauses.ts";
import { drawsFire, hasShot } from "../vocabulary/hints.ts";

export function fleetOf({ game, ship }: Context<unknown>): Ship[] {
  return game.board.ships.filter(({ seat }) => seat === ship.seat);
}

/** The abilities that share a mark work once a round between them, for the whole fleet. */
export function onceForFleet(mark: string): Clause {
  return {
    when: (context) => !fleetOf(context).some(({ turn }) => turn.used.includes(mark)),
    pay: ({ ship }) => {
      ship.turn.used.push(mark);
    },
  };
}

/** A ship that has moved and still has no shot can use another maneuver. */
export function extraMoveHint(context: Context<unknown>): number {
  return context.ship.turn.flown.length > 0 && !hasShot(context) ? 0.8 : -0.2;
}

/** A bar action has no hint of its own, and bots value only those of the ship that is asked. */
export function grantedActionHint(context: Aimed<unknown>): number {
  const { target } = context;
  if (target === "battleStations" || target === `targetLock:${CUBE.id}`) return hasShot(context) ? 1 : 0.3;
  return target === "evade" ? 0.2 + 0.5 * Number(drawsFire(context)) : -0.1;
}

/** Tips a bot toward the free way to take an action that it wants anyway. */
export function preferFree({ target }: Aimed<unknown>): number {
  return target === "sensorEcho" ? -0.1 : 0.02;
}

/** Everything aboard but the ship's own card and what has been discarded. */
export function cardsAboard(ship: Ship): CardAboard[] {
  return ship.cards.filter(({ type, state }) => type !== "ship" && state !== "discarded");
}

/** The ship as the building rules would see it with these cards. They know nothing of a face-down one. */
export function loadoutWith(ship: Ship, cards: readonly CardAboard[]): Loadout {
  return loadout(
    shipCardById(ship.card),
    cards.filter(({ faceDown }) => !faceDown).map(({ id }) => cardById(id)),
  );
}

/** The face-up damage cards that afflict a captain. */
export function captainsCriticals(ship: Ship): Copy[] {
  return ship.criticals.filter(({ id }) => id === "injuredCaptain" || id === "communicationsFailure");
}
