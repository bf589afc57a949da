import type { Board } from "../../../shared/protocol/board.ts";
import { sideOf } from "../../../shared/protocol/pieces.ts";
import type { TableStatus } from "../../../shared/protocol/table.ts";
import type { ClockRecord } from "./record.ts";
import type { Table } from "./table.ts";

/** How a match stands. Each list is by seat. */
export interface Tally {
  readonly round: number;
  readonly scores: readonly number[];
  /** -1 until the match ends. */
  readonly winner: number;
  /** The squadron points in each surviving fleet. */
  readonly surviving: readonly number[];
}

/** What an event needs to know about its table. It is stored with every commit, so reading it loads no match. */
export interface TableReport extends Pick<ClockRecord, "endsAt" | "pausedAt"> {
  readonly status: TableStatus;
  readonly revision: number;
  readonly ready: readonly boolean[];
  readonly expiresAt: number;
  readonly tally: Tally | undefined;
}

/** A resource that no ship carries is lost only with the whole fleet. */
function survivingPoints(board: Board, seat: number): number {
  const ships = board.ships.filter((ship) => ship.seat === seat && ship.status !== "destroyed");
  const cards = ships.length === 0 ? [] : [sideOf(board, seat), ...ships].flatMap((holder) => holder.cards);
  return cards.reduce((sum, { worth }) => sum + worth, 0);
}

export function tallyOf(board: Board): Tally {
  const { round, sides, winner } = board;
  return {
    round,
    scores: sides.map(({ score }) => score),
    winner,
    surviving: sides.map((_, seat) => survivingPoints(board, seat)),
  };
}

export function reportOf({ record, board }: Table): TableReport {
  const { status, oversight, seats, expiresAt, clock } = record;
  return {
    status,
    revision: oversight?.revision ?? 0,
    ready: seats.map((seat) => seat?.ready ?? false),
    expiresAt,
    endsAt: clock.endsAt,
    pausedAt: clock.pausedAt,
    tally: board && tallyOf(board),
  };
}
