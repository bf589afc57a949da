import { cardById, shipCardById } from "../../../../shared/catalog/cards.ts";
import { FLAGSHIP } from "../../../../shared/catalog/resources.ts";
import type { BarAction, Faction, FlagshipCard } from "../../../../shared/catalog/types.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { type Clause, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { atRange } from "../vocabulary/conditions.ts";
import { type Part, action, card, may, modifies } from "../vocabulary/declare.ts";
import { converts, rerolls } from "../vocabulary/dice.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { extraManeuver } from "../vocabulary/maneuvers.ts";
import { forOneOf, forSubject, narrowed } from "../vocabulary/on-behalf.ts";
import { cardsOn, friendsWithin, isFriendWithin, shipIs } from "../vocabulary/ships.ts";
import { friendlyDice } from "../vocabulary/standing-dice.ts";
import { extraMoveHint, grantedActionHint, preferFree } from "./fleet.ts";

function bonusActionsOf(ship: Ship): BarAction[] {
  return cardsOn(ship, "flagship").flatMap(({ id }) => (cardById(id) as FlagshipCard).actions);
}

function isDoubled(id: string, ship: Ship): boolean {
  return bonusActionsOf(ship).some((bonus) => id.startsWith(bonus) && shipCardById(ship.card).actions.includes(bonus));
}

function helpsFaction(faction: Faction, window: "modifyAttackDice" | "modifyDefenseDice", help: Clause<Attack>): Part {
  return may(
    window,
    watchesAll,
    when((context) => isFriendWithin(context, context.subject, [1, 2]) && shipIs(context.subject, faction)),
    forSubject(help),
  );
}

export const flagships: readonly Source[] = [
  // The resource. A flagship's values are added as the ship is created.
  card(
    FLAGSHIP,
    modifies("actionBar", (bar, { ship }) => [...new Set([...bar, ...bonusActionsOf(ship)])]),
    action(
      when(({ ship }) => bonusActionsOf(ship).length > 0),
      narrowed(freeAction("bar"), (id, { ship }) => isDoubled(id, ship)),
      worth(preferFree),
    ),
  ),
  // Romulan
  card("6001", helpsFaction("romulan", "modifyAttackDice", rerolls())),
  // Independent (Romulan)
  card("6002", friendlyDice("defenseDice", 1, [1, 1])),
  // Klingon
  card("6003", helpsFaction("klingon", "modifyAttackDice", converts("blank", "hit"))),
  // Independent (Klingon)
  card("6004", friendlyDice("attackDice", 1, [1, 1], atRange(2, 3))),
  // Dominion
  card("6005", helpsFaction("dominion", "modifyDefenseDice", converts("blank", "evade"))),
  // Independent (Dominion)
  card(
    "6006",
    may(
      "afterMove",
      forOneOf(
        (context) => friendsWithin(context, [1, 1]),
        extraManeuver(({ color }) => color !== "red"),
        worth(extraMoveHint),
      ),
    ),
  ),
  // Federation
  card("6007", helpsFaction("federation", "modifyDefenseDice", rerolls())),
  // Independent (Federation)
  card(
    "6008",
    may(
      "afterMove",
      forOneOf(
        (context) => friendsWithin(context, [1, 1]).filter(({ turn }) => turn.actions.length === 1),
        freeAction("bar"),
        worth(grantedActionHint),
      ),
    ),
  ),
].flat();
