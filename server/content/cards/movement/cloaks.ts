import type { BarAction } from "../../../../shared/catalog/types.ts";
import { echoPose } from "../../../../shared/geometry/echo.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { canCloak, cloak } from "../../../rules/actions/action-bar.ts";
import { canEcho, echo, echoSpeedsOf, pickEcho, suggestedEcho } from "../../../rules/actions/sensor-echo.ts";
import type { Game } from "../../../rules/game.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Moments } from "../../../rules/timing/moments.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing, does, evenIfDisabled, when, worth } from "../vocabulary/clauses.ts";
import { hasFlownGreen, isCloaked, isUncloaked } from "../vocabulary/conditions.ts";
import { disableThis } from "../vocabulary/costs.ts";
import { positionHint } from "../vocabulary/course-hints.ts";
import { type Part, action, card, combine, may, modifies } from "../vocabulary/declare.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { drawsFire } from "../vocabulary/hints.ts";
import { thisCard } from "../vocabulary/ships.ts";
import { gainsTokens } from "../vocabulary/tokens.ts";

type Terms = Moments["action"];
type Speeds = (game: Game, ship: Ship) => readonly number[];

const shortestOnly: Speeds = () => [1];

/** A card's own way to take an action of the bar, which no ship takes twice in a round. */
function standsFor(barAction: BarAction, label: string): Clause {
  return {
    traits: { countsAs: barAction, label },
    when: ({ game, ship }) => modified(game, "mayTakeBarAction", ship, barAction, true),
  };
}

function echoIsWorth(speeds: Speeds): Clause {
  return worth(({ game, ship }) => {
    const suggested = suggestedEcho(game, ship, speeds(game, ship));
    return suggested ? positionHint(ship, echoPose(ship, suggested)) : 0;
  });
}

function echoes(speeds: Speeds): Clause {
  return all(
    standsFor("sensorEcho", "sensor echo"),
    when(({ game, ship }) => canEcho(game, ship, speeds(game, ship))),
    choosing(
      ({ game, ship }) => pickEcho(game, ship, speeds(game, ship)),
      ({ game, ship, choice }) => echo(game, ship, choice),
    ),
    echoIsWorth(speeds),
  );
}

function cloakingDevice(...sideEffects: Clause[]): Part {
  return combine(
    action(
      standsFor("cloak", "cloak"),
      when(({ game, ship, moment }) => !moment.isFree && canCloak(game, ship)),
      disableThis,
      does(({ ship }) => cloak(ship)),
      // A cloak exposes the hull, so it is best when few shields are left.
      worth((context) => (drawsFire(context) ? (context.ship.shields <= 1 ? 1.4 : 0.8) : 0)),
      ...sideEffects,
    ),
    action(
      evenIfDisabled,
      when(isCloaked),
      when<Terms>((context) => thisCard(context).state !== "discarded" && !context.moment.bar.includes("sensorEcho")),
      echoes(echoSpeedsOf),
    ),
  );
}

export const cloaks: readonly Source[] = [
  // Rav Laerst
  card("rav_laerst_op5prize", action(echoes(shortestOnly))),
  // Hikaru Sulu
  card("hikaru_sulu_71523", action(when(isUncloaked), when(hasFlownGreen), echoes(shortestOnly))),
  // I.R.W. Vorta Vor
  card(
    "i_r_w_vorta_vor_i_r_w_vorta_vor",
    may(
      "powerChecked",
      when(({ moment }) => moment.color === "green"),
      freeAction(["sensorEcho"]),
      echoIsWorth(echoSpeedsOf),
    ),
  ),
  // Synon
  card(
    "3066",
    modifies("echoSpeeds", () => [1, 2, 3]),
  ),
  // Cloaking Device
  card(["3068", "3099"], cloakingDevice()),
  // Masking Circuitry
  card("masking_circuitry_71282", cloakingDevice(gainsTokens("auxiliaryPower"))),
].flat();
