import type { Ship } from "../../../../shared/protocol/board.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { does, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { disableShields, discardThis, losesOne } from "../vocabulary/costs.ts";
import { action, card, may, modifies } from "../vocabulary/declare.ts";
import { type ActionRange, actionsIn, freeAction, offerAction } from "../vocabulary/free-actions.ts";
import { hasShot, tokenHint } from "../vocabulary/hints.ts";
import { cannotAttack } from "../vocabulary/round-effects.ts";
import {
  aimAt,
  classNameOf,
  enemiesWithin,
  friendsWithin,
  isFriendWithin,
  onTargetShip,
  targetOf,
} from "../vocabulary/ships.ts";
import { enemiesInArc } from "./surroundings.ts";

function friendsAbleTo(context: Context<unknown>, range: ActionRange): Ship[] {
  return friendsWithin(context, [1, 2]).filter((friend) => actionsIn(context.game, friend, range).length > 0);
}

export const freeActionCards: readonly Source[] = [
  // Jean-Luc Picard
  card("2001", action(freeAction(["evade", "targetLock", "scan", "battleStations"]))),
  // Gul Dukat
  card("2039", action(freeAction(["evade", "battleStations"]))),
  // Mr. Spock
  card("mr_spock_71523", action(freeAction(["targetLock", "scan"]))),
  // Day Kannu
  card("day_kannu_op6prize", action(discardThis, freeAction("bar"))),
  // Culluh
  card("culluh_71282", may("afterMove", losesOne("discard", ["crew"]), freeAction("bar"))),
  // U.S.S. Excelsior
  card(
    "1044",
    may(
      "afterMove",
      when((context) => enemiesWithin(context, [1, 1]).length === 0),
      freeAction(["scan"]),
      worth(0.1),
    ),
  ),
  // High Energy Sensor Sweep
  card(
    "3137",
    may(
      "afterMove",
      disableShields(1),
      freeAction(["scan"]),
      worth((context) => tokenHint(context, "scan")),
    ),
  ),
  // R.I.S. Vo
  card("1046", may("afterMove", freeAction(["evade"]), cannotAttack)),
  // Soong
  card(
    "soong_71522",
    may(
      "powerChecked",
      when(({ moment }) => moment.maneuver === "straight-5"),
      when((context) => enemiesInArc(context).length === 0),
      freeAction(["evade"]),
    ),
  ),
  // 4th Division Battleship
  card(
    "4th_division_battleship_71279",
    action(
      watchesAll,
      when(
        (context) =>
          isFriendWithin(context, context.subject, [1, 2]) && classNameOf(context.subject).includes("Jem'Hadar"),
      ),
      freeAction("bar", "subject"),
    ),
  ),
  // Martok
  card(
    "2018",
    may(
      "afterMove",
      aimAt((context) => friendsAbleTo(context, "any").filter(({ skill }) => skill < context.ship.skill)),
      worth((context) => (hasShot({ ship: targetOf(context) as Ship }) ? 1 : 0.5)),
      onTargetShip(function* ({ game }, friend): Flow {
        yield* offerAction(game, friend, "any");
      }),
    ),
  ),
  // Kira Nerys
  card(
    "kira_nerys_op6prize",
    action(
      when((context) => friendsAbleTo(context, ["targetLock"]).length > 0),
      worth((context) => 0.8 * friendsAbleTo(context, ["targetLock"]).filter(({ lock }) => lock === "").length),
      does(function* (use): Flow {
        for (const friend of friendsWithin(use, [1, 2])) yield* offerAction(use.game, friend, ["targetLock"]);
      }),
    ),
  ),
  // U.S.S. Enterprise
  card(
    "1009",
    modifies(
      "powerBarsAction",
      (bars, { moment }) => bars && !(moment.isOwnBar && moment.bar.some((id) => id === moment.action)),
    ),
  ),
].flat();
