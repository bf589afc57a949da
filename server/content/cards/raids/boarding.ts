import { UPGRADE_TYPES } from "../../../../shared/catalog/types.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay } from "../../../../shared/protocol/pieces.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { type Clause, all, worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis, fedBy, losesOne } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import {
  type Strike,
  cardsOpenTo,
  exposedShips,
  lowersShields,
  raids,
  strike,
  strikeHint,
} from "../vocabulary/raids.ts";
import { aimAt, onTargetShip } from "../vocabulary/ships.ts";

export const BOARDING_PARTY = "3048";
const FAREK = "3062";

const discardsCrew: Strike = { change: "discard", types: ["crew"] };
const disablesAll: Strike = { change: "disable", types: UPGRADE_TYPES, count: Infinity };

function boards(what: Strike): Clause {
  return all(lowersShields, raids(exposedShips, what));
}

export function isWorthBoarding(victim: Ship): boolean {
  return victim.battleStations > 0 || cardsOpenTo(disablesAll, victim).length > 0;
}

const overruns: Clause = all(
  aimAt((context) => exposedShips(context).filter(isWorthBoarding)),
  worth((context) => strikeHint(context, disablesAll)),
  onTargetShip(function* (use, victim): Flow {
    const repelled = yield* strike(use, victim, disablesAll);
    if (repelled === "everything" || victim.battleStations === 0 || !isInPlay(victim)) return;
    victim.battleStations = 0;
    tell(use.game, victim, "loses its Battle Stations tokens");
  }),
);

export const boardingCards: readonly Source[] = [
  // Klag, Bochra, Follower of Khan, Parem
  card(["3009", "3015", "3022", "3038"], action(boards(discardsCrew), discardThis)),
  // Korax
  card("3043", action(boards({ ...discardsCrew, count: 2 }), discardThis)),
  // Farek
  card(
    FAREK,
    action(boards(discardsCrew), discardThis),
    action(
      fedBy("scan"),
      freeAction(({ id }) => id === FAREK),
    ),
  ),
  // Breen Guards
  card("breen_guards_op5prize", action(boards(discardsCrew), disableThis)),
  // Daimon Tog
  card("2026", action(boards({ change: "disable", types: ["crew"] }), losesOne("disable", ["crew"]))),
  // Klingon Boarding Party
  card(BOARDING_PARTY, action(lowersShields, discardThis, overruns)),
].flat();
