import { type Pose, offsetPose, outlineOf, roundPose } from "../../../../shared/geometry/base.ts";
import { type ManeuverId, maneuverById } from "../../../../shared/geometry/maneuver.ts";
import { placementProblem } from "../../../../shared/geometry/placement.ts";
import { overlaps } from "../../../../shared/geometry/polygon.ts";
import { stripBehind } from "../../../../shared/geometry/zones.ts";
import type { Combatant, Obstacle, Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, labelOf } from "../../../../shared/protocol/pieces.ts";
import { PASS } from "../../../../shared/protocol/prompts.ts";
import { landingRules } from "../../../rules/actions/sensor-echo.ts";
import { choose } from "../../../rules/ask.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import { inflict } from "../../../rules/damage/damage.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { reposition } from "../../../rules/movement.ts";
import { rollHazardDice, strike } from "../../../rules/obstacles.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Travel } from "../../../rules/timing/moments.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { all, does, evenIfDestroyed, silently, when, worth } from "../vocabulary/clauses.ts";
import { positionHint } from "../vocabulary/course-hints.ts";
import { action, card, modifies, must } from "../vocabulary/declare.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { classNameOf } from "../vocabulary/ships.ts";
import { hasFlownStraight1 } from "./extra-maneuvers.ts";
import { ASSUMED_SIZES, layToken, shipsUnder, thisToken, tokenRules } from "./table-tokens.ts";

const WEB = "energy_web_opwebprize";
const MOST_DICE = 10;
const { webWidth, webLength, guideLength } = ASSUMED_SIZES;
const PIVOTS = ["left-rotate45-0", "right-rotate45-0"] as const;

const isTholian = (ship: Ship): boolean => classNameOf(ship) === "Tholian Vessel";
const guideIdOf = ({ id }: Ship): string => `${WEB}:${id}:guide`;

function websOf({ board }: Game, seat: number | undefined): Obstacle[] {
  return board.obstacles.filter((token) => token.card === WEB && token.seat === seat);
}

function diceFor(tokens: number): number {
  return Math.min(MOST_DICE, Math.ceil(tokens / 2));
}

function ensnare(game: Game, ship: Ship, token: Obstacle): Flow {
  return strike(game, ship, token, { kind: "obstacle", dice: diceFor(websOf(game, token.seat).length) });
}

function removeFromTable({ board }: Game, id: string): void {
  board.obstacles = board.obstacles.filter((token) => token.id !== id);
}

/** A web needs a Tholian ship in its fleet, and a guide needs the ship that laid it. */
function isSustained(context: Context<unknown>): boolean {
  const { id, seat } = thisToken(context);
  const fleet = context.game.board.ships.filter((ship) => ship.seat === seat && ship.status !== "destroyed");
  return fleet.some(isTholian) && (!id.endsWith(":guide") || fleet.some((ship) => guideIdOf(ship) === id));
}

/** Of one fleet's tokens, only the first that a move touches rolls. */
function isFirstTouched(context: Context<Travel>): boolean {
  const token = thisToken(context);
  return websOf(context.game, token.seat).find(({ outline }) => context.moment.touches(outline)) === token;
}

const catchesShip = (context: Context<unknown>): boolean => !isTholian(context.ship) && isSustained(context);
const vanishes = all(
  silently,
  does(({ game, copy }) => removeFromTable(game, copy.id)),
);
const collapses = all(
  when((context) => !isSustained(context)),
  vanishes,
);

const webRules = tokenRules(
  WEB,
  "Energy Web",
  modifies("isObstacle", (is, context) => is || (context.moment === thisToken(context) && catchesShip(context))),
  must(
    "travelled",
    silently,
    when(catchesShip),
    when(isFirstTouched),
    does((use) => ensnare(use.game, use.ship, thisToken(use))),
  ),
  must(
    "actionStepEnd",
    when(({ game, ship, copy }) => copy.id === guideIdOf(ship) && copy.round < game.board.round),
    vanishes,
  ),
  must("destroyed", evenIfDestroyed, collapses),
  // A concession opens no window of its own.
  must("anyTime", collapses),
);

function coversNpc({ game, ship }: Context<unknown>): Combatant | undefined {
  const whole = stripBehind(ship, 0, guideLength + webLength, webWidth);
  return game.board.npcs.find((npc) => overlaps(outlineOf(npc), whole));
}

function* spinWeb(context: Context<unknown>): Flow {
  const { game, ship } = context;
  if (!isInPlay(ship)) return;
  removeFromTable(game, guideIdOf(ship));
  const strip = stripBehind(ship, guideLength, guideLength + webLength, webWidth);
  const guide = stripBehind(ship, 0, guideLength, webWidth);
  const web = layToken(game, ship, { card: WEB, name: "Energy Web", outline: strip });
  const laid = [web, layToken(game, ship, { card: WEB, name: "Web guide", outline: guide, id: guideIdOf(ship) })];
  tell(game, ship, "lays an Energy Web token");
  const npc = coversNpc(context);
  if (npc) yield* inflict(game, ship, npc, yield* rollHazardDice(game, ship, diceFor(websOf(game, ship.seat).length)));
  for (const caught of new Set(laid.flatMap((token) => shipsUnder(game, token)))) {
    if (!isTholian(caught) && isInPlay(caught)) yield* ensnare(game, caught, web);
  }
}

/** About the middle of the rear edge, where the guide joins the ship. */
function pivoted(ship: Ship, pivot: ManeuverId): Pose {
  const stern = offsetPose(ship, -ship.size / 2, 0, maneuverById(pivot).pivot);
  return roundPose(offsetPose(stern, ship.size / 2, 0, 0));
}

function* offerPivot({ game, ship }: Context<unknown>): Flow {
  if (!isInPlay(ship) || !modified(game, "mayBeMoved", ship, null, true)) return;
  const open = PIVOTS.filter((pivot) => !placementProblem(landingRules(game, ship), pivoted(ship, pivot)));
  const options = open.map((id) => ({
    id,
    label: maneuverById(id).label,
    hint: Math.round(positionHint(ship, pivoted(ship, id))) + 0,
  }));
  const chosen = yield* choose({
    seat: ship.seat,
    topic: "detail",
    ship: ship.id,
    text: `${labelOf(ship)}: change facing?`,
    options: [{ id: PASS, label: "Keep this heading", hint: 0 }, ...options],
  });
  const pivot = open.find((id) => id === chosen);
  if (pivot && isInPlay(ship)) yield* reposition(game, ship, pivoted(ship, pivot), pivot);
}

export const energyWeb: readonly Source[] = [
  // Energy Web
  card(
    WEB,
    webRules,
    action(
      hasFlownStraight1,
      does(spinWeb),
      does(offerPivot),
      worth((context) => (coversNpc(context) ? diceFor(websOf(context.game, context.ship.seat).length + 1) / 2 : -0.2)),
    ),
  ),
  // Tholia One
  card("tholia_one_opwebprize", action(freeAction((_card, rules) => rules === WEB))),
].flat();
