import type { CardAboard } from "../../../../shared/protocol/board.ts";
import { chooseCards } from "../../../rules/ask.ts";
import { reenable } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import type { Clause } from "../vocabulary/clauses.ts";
import { discardThis } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { dearestFirst } from "../vocabulary/raids.ts";
import { cardsOn, isOfFaction } from "../vocabulary/ships.ts";

const POINTS_PER_CREW = 0.6;

function reenablesCrew(most: number, test = (_crew: CardAboard): boolean => true): Clause {
  const disabled = ({ ship }: Context<unknown>): CardAboard[] =>
    dearestFirst(cardsOn(ship, "crew").filter((crew) => crew.state === "disabled" && test(crew)));
  return {
    when: (context) => disabled(context).length > 0,
    hint: (context) => POINTS_PER_CREW * Math.min(most, disabled(context).length),
    *resolve(use): Flow {
      yield* reenable(use.game, use.ship, yield* chooseCards(use.ship, disabled(use), most, "re-enable which card?"));
    },
  };
}

export const recoveryCards: readonly Source[] = [
  // The Doctor
  card(["the_doctor_71280", "the_doctor_tech_71280"], action(reenablesCrew(Infinity))),
  // Leonard McCoy
  card("leonard_mccoy_71523", action(reenablesCrew(2))),
  // Ketracel-White
  card(
    "ketracel_white_71279",
    action(
      discardThis,
      reenablesCrew(Infinity, (crew) => isOfFaction(crew, "dominion")),
    ),
  ),
].flat();
