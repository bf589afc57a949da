import type { Board } from "../../../shared/protocol/board.ts";
import type { MatchEvent } from "../../../shared/protocol/events.ts";
import { colorOf, isShip, numberOf } from "../../../shared/protocol/pieces.ts";

/** A match at one moment, whether live or replayed. */
export interface ShownMatch {
  readonly board: Board;
  readonly events: readonly MatchEvent[];
  /** By seat. */
  readonly players: readonly string[];
  readonly ownSeat?: number | undefined;
}

/** Such as "Red 2" or "the Borg Cube". An id that is no piece's, such as a colour in a lot, names itself. */
export function shortName(board: Board, id: string): string {
  const piece = [...board.npcs, ...board.ships].find((each) => each.id === id);
  if (!piece) return id;
  return isShip(piece) ? `${colorOf(piece.seat)} ${numberOf(piece)}` : piece.name;
}

export function playerLabel({ players }: Pick<ShownMatch, "players">, seat: number): string {
  return `${players[seat]} (${colorOf(seat)})`;
}
