import { outlineOf, roundLength } from "../../../../shared/geometry/base.ts";
import { type Polygon, overlaps } from "../../../../shared/geometry/polygon.ts";
import type { Obstacle, Ship } from "../../../../shared/protocol/board.ts";
import { shipsInPlay } from "../../../../shared/protocol/pieces.ts";
import type { Game } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Part, source } from "../vocabulary/declare.ts";

/** In millimetres. No measurement of these tokens is known, so each is assumed. */
export const ASSUMED_SIZES = { minefieldDiameter: 63.5, webWidth: 10, webLength: 60, guideLength: 20 } as const;

export interface NewToken {
  readonly card: string;
  readonly name: string;
  readonly outline: Polygon;
  readonly id?: string;
}

export function layToken({ board }: Game, { id: layer, seat }: Ship, { card, name, outline, id }: NewToken): Obstacle {
  const { round } = board;
  const number = board.obstacles.filter((other) => other.card === card).length + 1;
  const token = {
    id: id ?? `${card}:${layer}:${round}:${number}`,
    name,
    outline: outline.map(({ x, y }) => ({ x: roundLength(x), y: roundLength(y) })),
    card,
    seat,
    round,
  };
  board.obstacles.push(token);
  return token;
}

/** The rules of the tokens that a card lays. They apply to every ship. List them among the card's parts. */
export function tokenRules(card: string, name: string, ...parts: readonly Part[]): Part {
  return { brings: [source("obstacles", card, name, ...parts)] };
}

/** Within a token's own rules. */
export function thisToken({ copy }: Context<unknown>): Obstacle {
  return copy as Obstacle;
}

export function shipsUnder({ board }: Game, { outline }: Obstacle): Ship[] {
  return shipsInPlay(board).filter((ship) => overlaps(outlineOf(ship), outline));
}
