import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { type ManeuverId, maneuverById } from "../../../../shared/geometry/maneuver.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { labelOf } from "../../../../shared/protocol/pieces.ts";
import { type Option, PASS } from "../../../../shared/protocol/prompts.ts";
import { choose } from "../../../rules/ask.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { performManeuver } from "../../../rules/movement.ts";
import { dialOf, mayFlyRed } from "../../../rules/ships.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Moments } from "../../../rules/timing/moments.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing, when, worth } from "./clauses.ts";
import { courseHint } from "./course-hints.ts";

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

export function maneuverOption({ maneuver, color }: DialEntry): Option {
  return { id: maneuver, label: `${maneuverById(maneuver).label} (${color})`, color };
}

/** With `mayDecline`, declining is the default and gives null. */
export function* pickManeuver(
  ship: Ship,
  entries: readonly DialEntry[],
  purpose: string,
  { mayDecline = false } = {},
): Flow<DialEntry | null> {
  const options = entries.map(maneuverOption);
  if (mayDecline) options.push({ id: PASS, label: "No maneuver" });
  const chosen = yield* choose({
    seat: ship.seat,
    topic: "maneuver",
    ship: ship.id,
    text: `${labelOf(ship)}: ${purpose}`,
    options,
    default: mayDecline ? PASS : undefined,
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

export const canBeMoved: Clause = when(({ game, ship }) => modified(game, "mayBeMoved", ship, null, true));

type Reveal = Moments["dialRevealed"];

/** The ship flies one of these in place of the maneuver that it was about to. */
export function fliesInstead(alternatives: (context: Context<Reveal>) => readonly DialEntry[]): Clause<Reveal> {
  const entries = (context: Context<Reveal>): DialEntry[] =>
    alternatives(context).filter(
      ({ maneuver, color }) =>
        maneuver !== context.moment.entry.maneuver && (color !== "red" || mayFlyRed(context.game, context.ship)),
    );
  return all<Reveal>(
    canBeMoved,
    when((context) => entries(context).length > 0),
    worth((context) => courseHint(context, entries(context)) - courseHint(context, [context.moment.entry])),
    choosing(
      (context) => pickManeuver(context.ship, entries(context), "choose the new maneuver"),
      ({ moment, choice }) => {
        moment.entry = choice;
      },
    ),
  );
}
