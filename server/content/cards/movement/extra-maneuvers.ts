import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { type Pose, roundPose } from "../../../../shared/geometry/base.ts";
import { maneuverById } from "../../../../shared/geometry/maneuver.ts";
import { measure } from "../../../../shared/geometry/measure.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { isInPlay, shipById } from "../../../../shared/protocol/pieces.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { performManeuver, reposition } from "../../../rules/movement.ts";
import { isAllowed } from "../../../rules/timing/offers.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, does, when, worth } from "../vocabulary/clauses.ts";
import { hasFlown, hasFlownGreen } from "../vocabulary/conditions.ts";
import { disableThis, discardThis } from "../vocabulary/costs.ts";
import { courseHint, positionHint } from "../vocabulary/course-hints.ts";
import { action, card, may } from "../vocabulary/declare.ts";
import { type ManeuverRange, canBeMoved, extraManeuver, maneuversIn, pickManeuver } from "../vocabulary/maneuvers.ts";
import { cannotAttack } from "../vocabulary/round-effects.ts";
import { BEYOND_RANGE_3, aimAt, friendsWithin, onTargetShip } from "../vocabulary/ships.ts";
import { gainsTokens } from "../vocabulary/tokens.ts";

const isGreen = ({ color }: DialEntry): boolean => color === "green";
const isStraight = ({ maneuver }: DialEntry): boolean => maneuverById(maneuver).kind === "straight";
const isShortForward = ({ maneuver }: DialEntry): boolean => /(straight|bank|turn)-[12]$/.test(maneuver);

export const hasFlownStraight1: Clause = when(hasFlown(({ maneuver }) => maneuver === "straight-1"));

function rangeHint({ game, ship }: Pick<Context<unknown>, "game" | "ship">, range: ManeuverRange): number {
  return courseHint({ game, ship }, maneuversIn(game, ship, range));
}

function fliesAgain(range: ManeuverRange): Clause {
  return all(
    extraManeuver(range),
    worth((context) => rangeHint(context, range)),
  );
}

function* offerManeuver(game: Game, ship: Ship, range: ManeuverRange): Flow {
  if (!isInPlay(ship)) return;
  const entry = yield* pickManeuver(ship, maneuversIn(game, ship, range), "make an extra maneuver?", {
    mayDecline: true,
  });
  if (entry) yield* performManeuver(game, ship, entry);
}

function turnedAbout(ship: Ship): Pose {
  return roundPose({ x: ship.x, y: ship.y, heading: ship.heading + 180 });
}

/** An ability outside the action step that is a free action in its own right, and is barred whenever actions are. */
function asFreeAction(id: string): Clause {
  const moment = { bar: [], isOwnBar: false, isFree: true };
  return {
    when: (context) => isAllowed({ id, label: "", window: "action", resolve: () => {} }, { ...context, moment }),
    pay: ({ ship }) => {
      ship.turn.actions.push(id);
      ship.turn.freeActions++;
    },
  };
}

export const extraManeuvers: readonly Source[] = [
  // Gul Ranor
  card("2020", action(fliesAgain(["straight-1", "straight-2"]), gainsTokens("auxiliaryPower"))),
  // Loskene
  card(
    "loskene_opwebprize",
    action(
      aimAt((context) =>
        friendsWithin(context, BEYOND_RANGE_3).filter(
          (other) => other.skill < context.ship.skill && maneuversIn(context.game, other, isShortForward).length > 0,
        ),
      ),
      onTargetShip(function* ({ game }, target): Flow {
        const entry = yield* pickManeuver(
          target,
          maneuversIn(game, target, isShortForward),
          "choose the extra maneuver",
        );
        if (entry) yield* performManeuver(game, target, entry);
      }),
      worth(({ game, target }) => rangeHint({ game, ship: shipById(game.board, target) }, isShortForward)),
    ),
  ),
  // Engage
  card("3001", action(when(hasFlownGreen), fliesAgain(isGreen), gainsTokens("auxiliaryPower"))),
  // Cochrane Deceleration Maneuver
  card(
    "3026",
    action(
      hasFlownStraight1,
      canBeMoved,
      discardThis,
      does(({ game, ship }) =>
        isInPlay(ship) ? reposition(game, ship, turnedAbout(ship), "come-about-0") : undefined,
      ),
      gainsTokens("auxiliaryPower"),
      worth(({ ship }) => positionHint(ship, turnedAbout(ship))),
    ),
  ),
  // In'cha
  card(
    "3049",
    action(
      discardThis,
      fliesAgain(() => true),
    ),
  ),
  // Romulan Pilot
  card(
    "3102",
    may(
      "afterMove",
      asFreeAction("3102"),
      discardThis,
      gainsTokens("scan"),
      does(({ game, ship }) => offerManeuver(game, ship, isGreen)),
      worth((context) => rangeHint(context, isGreen)),
    ),
  ),
  // Jadzia Dax
  card(
    "3089",
    action(
      disableThis,
      extraManeuver(["straight-2", "left-bank-2", "right-bank-2"]),
      cannotAttack,
      worth(({ ship }) => (measure(ship, CUBE).range > 4 ? 1 : 0)),
    ),
  ),
  // Double Back
  card("double_back_71278", may("echoed", discardThis, fliesAgain(["astern-1", "astern-2"]))),
  // Gorn Pilot
  card("gorn_pilot_oparenaprize", action(when(hasFlown(isStraight)), disableThis, fliesAgain(["straight-1"]))),
].flat();
