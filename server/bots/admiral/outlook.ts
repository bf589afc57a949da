import type { DialEntry } from "../../../shared/catalog/types.ts";
import { measure } from "../../../shared/geometry/measure.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { CUBE, volleyAgainst } from "../../../shared/protocol/cube.ts";
import { shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { LOSS_OF_SHIP, type Course, type Leg, approachValue, flyLeg } from "../ensign-helm.ts";
import { canStayOn, flyable, printedDial } from "../staying-on.ts";
import { harmTo } from "./stakes.ts";

const ROUNDS_AHEAD = 2;
const BRANCHES = 3;
const NEXT_ROUND = 0.85;
const SHARE_OF_COORDINATED_ATTACK = 1.5;
// In millimetres: how much the other ships close in a round, and how unsure that is.
const CLOSING = 70;
const DOUBT = 25;

/** Weighs where one ship could be in the rounds to come. `board` has the other ships where this round should leave them. */
export class Outlook {
  readonly #board: Board;
  readonly #ship: Ship;
  readonly #dial: readonly DialEntry[];
  readonly #dice: number;
  readonly #roundsLeft: number;
  /** A ship nearer than this is fired on. */
  readonly #lineOfFire: number;
  readonly #known = new Map<string, number>();

  constructor(board: Board, ship: Ship, roundsLeft: number) {
    this.#roundsLeft = roundsLeft;
    this.#board = board;
    this.#ship = ship;
    this.#dial = printedDial(ship);
    const others = shipsInPlay(board).filter(({ id }) => id !== ship.id);
    const { targets, dice } = volleyAgainst(others.length + 1);
    this.#dice = dice;
    this.#lineOfFire =
      others.map((other) => measure(CUBE, other).distance).sort((a, b) => a - b)[targets - 1] ?? Infinity;
  }

  /** A leg's worth in its own round, which is `ahead` rounds from now. */
  worthOf(leg: Leg, ahead: number): number {
    const { distance, range } = measure(CUBE, leg.end);
    const line = Math.max(Math.min(this.#lineOfFire, CLOSING), this.#lineOfFire - ahead * CLOSING);
    const chanceOfFire = 1 / (1 + Math.exp((distance - line) / DOUBT));
    const harm = chanceOfFire * harmTo(this.#board, this.#ship, range, this.#dice, this.#roundsLeft - ahead);
    return leg.value + SHARE_OF_COORDINATED_ATTACK * Number(leg.fires) - harm;
  }

  /** The worth of the rounds after this one. */
  after(course: Course): number {
    const { x, y, heading } = course.end;
    return this.#known.getOrInsertComputed([Math.round(x), Math.round(y), heading, course.power].join(), () => {
      if (!canStayOn(course.end, this.#dial, 0)) return -LOSS_OF_SHIP;
      return this.#board.timeUp ? 0 : this.#bestFrom(course, 1);
    });
  }

  #bestFrom(from: Course, ahead: number): number {
    const ranked = flyable(this.#dial, from.power)
      .map((entry) => flyLeg(this.#board, this.#ship, from, entry, [CUBE]))
      .map((leg) => ({ leg, worth: this.worthOf(leg, ahead), approach: approachValue(leg.end) }))
      .sort((a, b) => b.worth + b.approach - a.worth - a.approach)
      .values()
      .filter(({ leg }) => canStayOn(leg.end, this.#dial, 2));
    const isLast = ahead === ROUNDS_AHEAD;
    const worths = ranked
      .take(isLast ? 1 : BRANCHES)
      .map(({ leg, worth, approach }) => worth + (isLast ? approach : this.#bestFrom(leg, ahead + 1)));
    return Math.max(-LOSS_OF_SHIP / 2, ...worths.map((worth) => NEXT_ROUND * worth));
  }
}
