import type { Ship } from "../../../shared/protocol/board.ts";
import { shipsInPlay } from "../../../shared/protocol/pieces.ts";
import type { ShieldOrder, ShieldsPrompt } from "../../../shared/protocol/prompts.ts";
import { askSealed } from "../ask.ts";
import type { Flow, Game } from "../game.ts";
import { modified } from "../timing/modifiers.ts";
import { openForEachShip } from "../timing/window.ts";
import { raiseShields } from "../tokens.ts";
import { startPhase } from "./order.ts";
import { bySeat } from "./planning.ts";

function shieldsQuestion(seat: number, fleet: readonly Ship[]): Omit<ShieldsPrompt, "id"> {
  const ordersFor = (ship: Ship): ShieldOrder[] =>
    ship.cloak === "green" ? ["raise", "stayCloaked", "leaveDown"] : ["raise", "leaveDown"];
  return {
    kind: "shields",
    seat,
    text: "Shields and cloaks for the next round",
    ships: fleet.map((ship) => ({ ship: ship.id, orders: ordersFor(ship) })),
    default: Object.fromEntries(fleet.map(({ id }) => [id, "raise"])),
  };
}

function obey(game: Game, ship: Ship, order: ShieldOrder): void {
  if (order !== "stayCloaked") ship.cloak = "none";
  if (order === "raise") raiseShields(game, ship);
  game.emit({ type: "shieldsOrdered", ship: ship.id, order });
}

export function* endPhase(game: Game): Flow {
  const { board } = game;
  yield* openForEachShip(game, "anyTime");
  startPhase(game, "end");
  yield* openForEachShip(game, "returning", "absent");
  yield* openForEachShip(game, "endPhase");
  for (const ship of shipsInPlay(board)) {
    ship.evade = ship.scan = ship.battleStations = 0;
    if (ship.cloak === "red") ship.cloak = "none";
    if (ship.effects.length > 0) ship.effects = ship.effects.filter(({ lasting }) => lasting);
    for (const card of ship.cards) card.timeTokens = Math.max(0, card.timeTokens - 1);
  }
  // Shields cannot matter once the last round has been fought.
  if (board.timeUp) return;

  const unshielded = shipsInPlay(board).filter(
    (ship) =>
      ship.cloak === "green" || (ship.disabledShields > 0 && modified(game, "mayRaiseShields", ship, null, true)),
  );
  const answers = yield* askSealed(bySeat(board, unshielded).map(({ seat, fleet }) => shieldsQuestion(seat, fleet)));
  for (const orders of answers) {
    for (const ship of shipsInPlay(board)) {
      const order = orders[ship.id];
      if (order) obey(game, ship, order);
    }
  }
}
