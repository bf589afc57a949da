import { type ManeuverId, maneuverById } from "../../../../shared/geometry/maneuver.ts";
import { fly, isOnTable } from "../../../../shared/geometry/movement.ts";
import { basesAround, labelOf, shipById } from "../../../../shared/protocol/pieces.ts";
import { choose } from "../../../rules/ask.ts";
import type { Flow } from "../../../rules/game.ts";
import { dialOf, mayFlyRed } from "../../../rules/ships.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import { gainToken } from "../../../rules/tokens.ts";
import { addEffect, effect, endsEffect, hasEffect } from "../vocabulary/effects.ts";
import { hasShot } from "../vocabulary/hints.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { does, silently, when, worth } from "../vocabulary/clauses.ts";
import { card, may, must } from "../vocabulary/declare.ts";
import { fleetOf } from "./fleet.ts";

const FULL_ABOUTS: readonly ManeuverId[] = ["left-full-about-1", "right-full-about-1"];

const helmsmanAboard = effect("skilledHelmsman", "Skilled Helmsman");
const strained = effect(
  "strainedByFullAbout",
  "a second auxiliary power token for the Full About",
  must(
    "powerChecked",
    silently,
    endsEffect,
    does(({ game, ship }) => gainToken(game, ship, "auxiliaryPower")),
  ),
);

/** No card moves a station. */
function candidates(context: Context<unknown>): Ship[] {
  return fleetOf(context).filter((ship) => modified(context.game, "mayBeMoved", ship, null, true));
}

function* assignHelmsman(context: Context<unknown>): Flow {
  const { game, ship } = context;
  const options = candidates(context).map((each) => ({ id: each.id, label: labelOf(each) }));
  const text = "Which ship gets the Skilled Helmsman?";
  const chosen = yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options });
  addEffect(game, shipById(game.board, chosen), helmsmanAboard, { lasting: true });
}

function outlook({ game, ship }: Context<unknown>, maneuver: ManeuverId): number {
  const { end } = fly(ship, maneuverById(maneuver), basesAround(game.board, ship));
  return isOnTable(end) ? Number(hasShot({ ship: { ...ship, ...end } })) : -5;
}

export const helmsman: readonly Source[] = card(
  "skilled_helmsman_opwebparticipation",
  helmsmanAboard,
  strained,
  must(
    "setup",
    silently,
    when((context) => candidates(context)[0] === context.ship),
    does(assignHelmsman),
  ),
  may(
    "dialRevealed",
    when(
      ({ game, ship, moment }) =>
        hasEffect(ship, helmsmanAboard) &&
        moment.entry === moment.revealed &&
        moment.revealed.color === "red" &&
        mayFlyRed(game, ship),
    ),
    { targets: () => FULL_ABOUTS.map((id) => ({ id, label: `(${maneuverById(id).label})` })) },
    worth(
      (context) =>
        2 * (outlook(context, context.target as ManeuverId) - outlook(context, context.moment.entry.maneuver)) - 0.3,
    ),
    does(({ game, ship, moment, target }) => {
      moment.entry = { maneuver: target as ManeuverId, color: "red" };
      if (!dialOf(game, ship).some(({ maneuver }) => maneuver.startsWith("come-about")))
        addEffect(game, ship, strained);
    }),
  ),
);
