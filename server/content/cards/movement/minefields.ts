import { type Pose, TABLE, offsetPose, outlineOf, place } from "../../../../shared/geometry/base.ts";
import { RANGE_BAND } from "../../../../shared/geometry/measure.ts";
import { type Placement, type Zone, findPlaceNear, placementProblem } from "../../../../shared/geometry/placement.ts";
import { overlaps } from "../../../../shared/geometry/polygon.ts";
import { disc, narrowTo, rangeZone } from "../../../../shared/geometry/zones.ts";
import type { Obstacle, Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, labelOf, shipsInPlay } from "../../../../shared/protocol/pieces.ts";
import type { Piece } from "../../../../shared/protocol/prompts.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { strike } from "../../../rules/obstacles.ts";
import { askWhereToEnter, zonesOf } from "../../../rules/timing/entry.ts";
import type { Travel } from "../../../rules/timing/moments.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, does, silently, when } from "../vocabulary/clauses.ts";
import { type Part, must } from "../vocabulary/declare.ts";
import { ASSUMED_SIZES, layToken, thisToken, tokenRules } from "./table-tokens.ts";

const NAME = "Minefield";
const { minefieldDiameter: DIAMETER } = ASSUMED_SIZES;
const SHAPE = disc(DIAMETER);
const SEARCH_GRIDS = [20, 4];

/** What a card's text says about where its minefield may go. */
export type Limits = Required<Pick<Placement, "partlyIn">> &
  Partial<Pick<Placement, "gap" | "gapName" | "avoid" | "clearOf">>;

export interface Site {
  readonly piece: Piece;
  readonly suggestion: Pose;
}

export function withinRange(ship: Ship, range: number): Zone {
  return { name: `within Range ${range} of ${labelOf(ship)}`, outline: rangeZone(ship, range) };
}

/** Undefined if there is no room. The suggestion is behind the ship, and off its fleet if that can be done. */
export function siteFor({ game, ship }: Context<unknown>, limits: Limits): Site | undefined {
  const area = limits.partlyIn.reduce((box, { outline }) => narrowTo(box, outline, DIAMETER), TABLE);
  const piece = {
    id: "minefield",
    name: NAME,
    shape: SHAPE,
    area,
    areaName: "the table",
    gap: 0,
    avoid: [],
    ...limits,
  };
  const wish = offsetPose(ship, -ship.size - RANGE_BAND, 0, 0);
  const legal = findPlaceNear(piece, wish, SEARCH_GRIDS);
  if (!legal) return undefined;
  const safe = { ...piece, clearOf: [...(piece.clearOf ?? []), ...zonesOf(shipsInPlay(game.board))] };
  const isSafe = placementProblem(safe, legal) === undefined;
  return { piece, suggestion: isSafe ? legal : (findPlaceNear(safe, wish, SEARCH_GRIDS) ?? legal) };
}

export interface MineCard {
  readonly id: string;
  readonly name: string;
}

export function* layMinefield(context: Context<unknown>, card: MineCard, limits: Limits): Flow<Obstacle | undefined> {
  const { game, ship } = context;
  const site = isInPlay(ship) && siteFor(context, limits);
  if (!site) return undefined;
  const { pose } = yield* askWhereToEnter({
    name: card.name,
    seat: ship.seat,
    text: `${labelOf(ship)}: place the minefield partly ${limits.partlyIn.map(({ name }) => name).join(" and ")}`,
    pieces: [site.piece],
    suggestion: { piece: site.piece.id, ...site.suggestion },
  });
  if (!isInPlay(ship)) return undefined;
  tell(game, ship, "lays a minefield");
  return layToken(game, ship, { card: card.id, name: NAME, outline: place(SHAPE, pose) });
}

/** A minefield strikes a ship once a round at most. */
export function* detonate(game: Game, ship: Ship, field: Obstacle, dice: number): Flow {
  const mark = `struckBy:${field.id}`;
  if (ship.turn.used.includes(mark) || !isInPlay(ship)) return;
  ship.turn.used.push(mark);
  yield* strike(game, ship, field, { kind: "minefield", dice });
}

/** A ship that starts in a minefield is struck again only if it ends there too. */
function entersField(context: Context<Travel>): boolean {
  const { ship, moment } = context;
  const { outline } = thisToken(context);
  return overlaps(outlineOf(moment.start), outline) ? overlaps(outlineOf(ship), outline) : moment.touches(outline);
}

export function minefieldRules({ id }: MineCard, dice: number, ...conditions: Clause[]): Part {
  const strikes = does((use) => detonate(use.game, use.ship, thisToken(use), dice));
  return tokenRules(id, NAME, must("travelled", silently, ...conditions, when(entersField), strikes));
}
