import { type CardType, UPGRADE_TYPES } from "../../../../shared/catalog/types.ts";
import type { CardAboard } from "../../../../shared/protocol/board.ts";
import { loseCards } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { disableShields, disableThis, discardThis, spendDrones } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { type Strike, exposedShips, raids, shipsAt } from "../vocabulary/raids.ts";
import { isOfFaction } from "../vocabulary/ships.ts";
import { adaptedTechOf } from "./adaptation.ts";

/** An adapted tech is only a token on someone else's card, so there is nothing to take. */
function steals(types: readonly CardType[], test = (_card: CardAboard): boolean => true): Strike {
  return { change: "steal", types, test: (each, holder) => each !== adaptedTechOf(holder) && test(each) };
}

function* arrivesDisabled(context: Context<unknown>, stolen: CardAboard): Flow {
  yield* loseCards(context.game, context.ship, { cards: [stolen], change: "disable", by: context, isCost: false });
}

export const theftCards: readonly Source[] = [
  // Superior Intellect
  card("3019", action(discardThis, raids(exposedShips, steals(UPGRADE_TYPES)))),
  // Hijack
  card(
    "hijack_gavroche",
    action(
      discardThis,
      disableShields("all"),
      raids(exposedShips, { change: "disable", types: ["crew"] }, steals(["tech", "weapon"])),
    ),
  ),
  // Crosis
  card(
    "crosis_71522",
    action(
      discardThis,
      spendDrones(2, { ifBorgCaptain: true }),
      raids(shipsAt([1, 1]), { change: "disable", types: ["crew", "tech"] }, steals(["crew"])),
    ),
  ),
  // Borg Assimilation Tubules
  card(
    "borg_assimilation_tubules_71283",
    action(
      disableThis,
      spendDrones(1),
      raids(shipsAt([1, 2]), {
        ...steals(["crew", "tech", "weapon"], (each) => !isOfFaction(each, "species-8472")),
        afterwards: arrivesDisabled,
      }),
    ),
  ),
].flat();
