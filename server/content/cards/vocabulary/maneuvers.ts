import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { type ManeuverId, maneuverById } from "../../../../shared/geometry/maneuver.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { labelOf } from "../../../../shared/protocol/pieces.ts";
import { choose } from "../../../rules/ask.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { performManeuver } from "../../../rules/movement.ts";
import { dialOf, mayFlyRed } from "../../../rules/ships.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing, when } from "./clauses.ts";

/** Named maneuvers, which are white unless the dial has them; or the dial's maneuvers that pass a test. */
export type ManeuverRange = readonly ManeuverId[] | ((entry: DialEntry) => boolean);

export function maneuversIn(game: Game, ship: Ship, range: ManeuverRange): DialEntry[] {
  if (!modified(game, "mayBeMoved", ship, null, true)) return [];
  const dial = dialOf(game, ship);
  const entries =
    typeof range === "function"
      ? dial.filter(range)
      : range.map(
          (maneuver): DialEntry => dial.find((entry) => entry.maneuver === maneuver) ?? { maneuver, color: "white" },
        );
  return mayFlyRed(game, ship) ? entries : entries.filter(({ color }) => color !== "red");
}

export function* pickManeuver(ship: Ship, entries: readonly DialEntry[], purpose: string): Flow<DialEntry | null> {
  const options = entries.map(({ maneuver, color }) => ({
    id: maneuver,
    label: `${maneuverById(maneuver).label} (${color})`,
  }));
  const chosen = yield* choose({
    seat: ship.seat,
    topic: "maneuver",
    ship: ship.id,
    text: `${labelOf(ship)}: ${purpose}`,
    options,
  });
  return entries.find(({ maneuver }) => maneuver === chosen) ?? null;
}

export function extraManeuver(range: ManeuverRange): Clause {
  const entries = ({ game, ship }: Context<unknown>): DialEntry[] => maneuversIn(game, ship, range);
  return all(
    when((context) => entries(context).length > 0),
    choosing(
      (context) => pickManeuver(context.ship, entries(context), "choose the extra maneuver"),
      ({ game, ship, choice }) => performManeuver(game, ship, choice),
    ),
  );
}
