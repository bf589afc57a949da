import type { Copy, Ship } from "../../shared/protocol/board.ts";
import { tell } from "./cards/card-changes.ts";
import type { Flow, Game } from "./game.ts";
import { modified } from "./timing/modifiers.ts";
import type { Token } from "./timing/moments.ts";
import { openWindow } from "./timing/window.ts";

export function* gainToken(game: Game, ship: Ship, token: Token): Flow {
  const gaining = { token, prevented: false };
  yield* openWindow(game, "gainingToken", ship, gaining);
  if (gaining.prevented) return;
  ship[token]++;
  if (token === "auxiliaryPower") game.emit({ type: "auxiliaryPowerChanged", ship: ship.id, tokens: ship[token] });
}

/** Takes one away, if there is one. Unlike spending, nothing responds to it. */
export function removeToken(game: Game, ship: Ship, token: Token): void {
  if (ship[token] === 0) return;
  ship[token]--;
  if (token === "auxiliaryPower") game.emit({ type: "auxiliaryPowerChanged", ship: ship.id, tokens: ship[token] });
}

/** `copy` is the card that it pays for. */
export function* spendToken(game: Game, ship: Ship, token: Token | "lock", copy: Copy): Flow {
  const spending = { token, copy, prevented: false };
  yield* openWindow(game, "spendingToken", ship, spending);
  if (spending.prevented) return;
  if (token === "lock") ship.lock = "";
  else removeToken(game, ship, token);
}

/** All but auxiliary power. A lock goes whichever end of it is here. A ship that loses its cloak keeps its shields down. */
export function* discardTokens(game: Game, ship: Ship): Flow {
  ship.evade = ship.scan = ship.battleStations = 0;
  ship.cloak = "none";
  ship.lock = "";
  for (const other of game.board.ships) if (other.lock === ship.id) other.lock = "";
  tell(game, ship, "discards its tokens");
  yield* openWindow(game, "tokensDiscarded", ship, null);
}

/** Returns how many were active to be disabled. */
export function disableShields(ship: Ship, most = Infinity): number {
  const count = Math.min(ship.shields, most);
  ship.shields -= count;
  ship.disabledShields += count;
  return count;
}

export function raiseShields(game: Game, ship: Ship): void {
  if (!modified(game, "mayRaiseShields", ship, null, true)) return;
  ship.shields += ship.disabledShields;
  ship.disabledShields = 0;
}
