import { cardById } from "../../../../shared/catalog/cards.ts";
import { FLEET_CAPTAIN } from "../../../../shared/catalog/resources.ts";
import {
  type DialEntry,
  type Faction,
  type FleetCaptainCard,
  UPGRADE_TYPES,
} from "../../../../shared/catalog/types.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { loseCards } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import { performManeuver } from "../../../rules/movement.ts";
import { isUsable, modified } from "../../../rules/timing/modifiers.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, choosing, does, silently, when, worth } from "../vocabulary/clauses.ts";
import { type Part, card, may, modifies, must } from "../vocabulary/declare.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { pickManeuver } from "../vocabulary/maneuvers.ts";
import { forOneOf, narrowed } from "../vocabulary/on-behalf.ts";
import { type Ranges, captainOf, cardsOn, friendsWithin, shipIs } from "../vocabulary/ships.ts";
import { extraMoveHint } from "./fleet.ts";

const WHITE_ONES = (["straight-1", "left-bank-1", "right-bank-1", "left-turn-1", "right-turn-1"] as const).map(
  (maneuver): DialEntry => ({ maneuver, color: "white" }),
);

/** After moving, for its own ship or a friend in range. With a faction, the friend must be of it. */
function commands(faction: Faction | undefined, ranges: Ranges, ...clauses: Clause[]): Part {
  const candidates = (context: Context<unknown>): Ship[] => [
    context.ship,
    ...friendsWithin(context, ranges).filter((friend) => !faction || shipIs(friend, faction)),
  ];
  return may("afterMove", forOneOf(candidates, ...clauses));
}

function actionOn(upgrade: "tech" | "crew"): Clause {
  return freeAction(({ type, faceDown }) => type === upgrade && !faceDown);
}

function skillBonus({ game, ship }: Context<unknown>): number {
  const [aboard] = cardsOn(ship, "fleetCaptain");
  return aboard && isUsable(game, ship, aboard) ? (cardById(aboard.id) as FleetCaptainCard).skill : 0;
}

export const fleetCaptains: readonly Source[] = [
  // The resource
  card(
    FLEET_CAPTAIN,
    modifies("skill", (skill, context) => skill + skillBonus(context)),
    must(
      "cardsChanged",
      silently,
      when(({ ship }) => !captainOf(ship) && cardsOn(ship, "fleetCaptain").length > 0),
      does(function* (use): Flow {
        const cards = cardsOn(use.ship, "fleetCaptain");
        yield* loseCards(use.game, use.ship, { cards, change: "discard", by: use, isCost: false });
      }),
    ),
  ),
  card(
    "federation_collectiveop2",
    commands(
      "federation",
      [1, 3],
      narrowed(freeAction("reenable"), (id, { ship }) =>
        cardsOn(ship, ...UPGRADE_TYPES).some((upgrade) => id === `reenable:${upgrade.id}`),
      ),
      worth(1),
    ),
  ),
  card("dominion_collectiveop2", commands("dominion", [1, 2], actionOn("tech"))),
  card("klingon_collectiveop2", commands("klingon", [1, 2], actionOn("crew"))),
  // Bots do not weigh where an echo would take them.
  card("romulan_collectiveop2", commands("romulan", [1, 2], freeAction(["sensorEcho"]), worth(-0.1))),
  card(
    "independent_federation_collectiveop2",
    commands(
      undefined,
      [1, 2],
      when(({ game, ship }) => modified(game, "mayBeMoved", ship, null, true)),
      choosing(
        ({ ship }) => pickManeuver(ship, WHITE_ONES, "choose the extra maneuver"),
        ({ game, ship, choice }) => performManeuver(game, ship, choice),
      ),
      worth(extraMoveHint),
    ),
  ),
].flat();
