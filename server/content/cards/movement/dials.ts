import { type ManeuverId, maneuverById } from "../../../../shared/geometry/maneuver.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { required } from "../../../../shared/required.ts";
import { ask } from "../../../rules/ask.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import { choosableDialOf } from "../../../rules/ships.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { removeToken } from "../../../rules/tokens.ts";
import { type Clause, all, does, when, worth } from "../vocabulary/clauses.ts";
import { discardThis } from "../vocabulary/costs.ts";
import { card, may, modifies } from "../vocabulary/declare.ts";
import { addEffect, effect, gains } from "../vocabulary/effects.ts";
import { HARASSMENT } from "../vocabulary/hints.ts";
import { maneuverOption } from "../vocabulary/maneuvers.ts";
import { BEYOND_RANGE_3, type Ranges, aimAt, enemiesWithin, onTargetShip } from "../vocabulary/ships.ts";

const watched = effect(
  "dialSeen",
  "cannot change its maneuver this round",
  modifies("mayChangeManeuver", () => false),
);
const absorbed = effect(
  "readingDials",
  "cannot take actions this round",
  modifies("mayAct", () => false),
);

/** The Cube has no dial, and a player knows their own. */
function rivalsWithin(context: Context<unknown>, ranges: Ranges): Ship[] {
  return enemiesWithin(context, ranges).filter(isShip);
}

/** The prompt is all that shows the rival's dial, so it is asked even if the ship's own cannot change. */
function* peek({ game, ship }: Context<unknown>, rival: Ship): Flow {
  const { dials } = game.secrets;
  addEffect(game, rival, watched);
  const planned = required(dials[ship.id], "dial");
  const seen = maneuverById(required(dials[rival.id], "dial")).label;
  const mayChange = modified(game, "mayChangeManeuver", ship, null, true);
  const others = mayChange ? choosableDialOf(game, ship).filter(({ maneuver }) => maneuver !== planned) : [];
  const chosen = yield* ask({
    kind: "choice",
    seat: ship.seat,
    topic: "maneuver",
    ship: ship.id,
    text: `${labelOf(rival)} has chosen ${seen}. Choose the maneuver for ${labelOf(ship)}`,
    options: [{ id: planned, label: `Keep ${maneuverById(planned).label}` }, ...others.map(maneuverOption)],
    default: planned,
  });
  dials[ship.id] = chosen as ManeuverId;
}

function peeksWithin(ranges: Ranges): Clause {
  return all(
    aimAt((context) => rivalsWithin(context, ranges)),
    onTargetShip(peek),
  );
}

export const dialCards: readonly Source[] = [
  // Bioship Alpha Pilot
  card(
    "bioship_alpha_pilot_71281",
    watched,
    absorbed,
    may("dialsLocked", gains(absorbed), peeksWithin([1, 1]), worth(-1)),
  ),
  // Erin Hansen
  card("erin_hansen_71509", watched, may("dialsLocked", discardThis, peeksWithin([1, 3]), worth(0.1))),
  // Faked Messages
  card(
    "faked_messages_oparenaprize",
    may(
      "dialsLocked",
      discardThis,
      aimAt((context) =>
        rivalsWithin(context, BEYOND_RANGE_3).filter((rival) =>
          modified(context.game, "mayBeMoved", rival, null, true),
        ),
      ),
      onTargetShip(({ game }, rival) => {
        game.secrets.dials[rival.id] = "straight-1";
        tell(game, rival, "has its dial set to Straight 1");
      }),
      worth(HARASSMENT),
    ),
  ),
  // I.K.S. B'Moth
  card(
    "i_k_s_b_moth_i_k_s_b_moth",
    modifies("mayFlyRed", () => true),
  ),
  // Pavel Chekov
  card(
    "3021",
    may(
      "powerChecked",
      when(({ ship, moment }) => moment.color === "white" && ship.auxiliaryPower > 0),
      does(({ game, ship }) => removeToken(game, ship, "auxiliaryPower")),
      worth(1),
    ),
  ),
].flat();
