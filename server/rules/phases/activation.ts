import { shipCardById } from "../../../shared/catalog/cards.ts";
import type { DialEntry } from "../../../shared/catalog/types.ts";
import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import type { Ship } from "../../../shared/protocol/board.ts";
import { isInPlay, labelOf, seatsStillPlaying, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { required } from "../../../shared/required.ts";
import { choose } from "../ask.ts";
import { type Flow, type Game, type Step, doNext } from "../game.ts";
import { performManeuver } from "../movement.ts";
import { choosableDialOf, defaultManeuver, dialOf } from "../ships.ts";
import { modified } from "../timing/modifiers.ts";
import { openForEachShip, openWindow } from "../timing/window.ts";
import { nextOfGroup, shipsOfStep, startPhase, turnsInOrder } from "./order.ts";

export function* startActivation(game: Game): Flow {
  startPhase(game, "activation");
  doNext(game, ...turnsInOrder(game.board, "activate", shipsInPlay(game.board), "rising"));
  yield* openForEachShip(game, "activationStart");
}

export function endActivation(game: Game): Flow {
  return openForEachShip(game, "activationEnd");
}

/** A ship with auxiliary power cannot fly red. If it came to that after the dials were locked, the next rival picks. */
function* rivalPicksManeuver(game: Game, ship: Ship): Flow<DialEntry> {
  const seats = seatsStillPlaying(game.board);
  const dial = choosableDialOf(game, ship);
  const choice = yield* choose({
    seat: seats.find((seat) => seat > ship.seat) ?? required(seats[0], "seat"),
    topic: "maneuver",
    ship: ship.id,
    text: `${labelOf(ship)} cannot fly a red maneuver: choose another for it`,
    options: dial.map(({ maneuver }) => ({ id: maneuver, label: maneuverById(maneuver).label })),
    default: defaultManeuver(dial).maneuver,
  });
  const entry = required(
    dial.find(({ maneuver }) => maneuver === choice),
    "maneuver",
  );
  game.emit({ type: "maneuverReplaced", ship: ship.id, ...entry });
  return entry;
}

function* revealDial(game: Game, ship: Ship): Flow<DialEntry> {
  const planned = game.secrets.dials[ship.id];
  const revealed = {
    entry: required(
      dialOf(game, ship).find(({ maneuver }) => maneuver === planned),
      "dial",
    ),
  };
  const { maneuver, color } = revealed.entry;
  ship.maneuver = maneuver;
  game.emit({ type: "maneuverRevealed", ship: ship.id, maneuver, color });
  yield* openWindow(game, "dialRevealed", ship, revealed);
  if (revealed.entry.color === "red" && ship.auxiliaryPower > 0) return yield* rivalPicksManeuver(game, ship);
  return revealed.entry;
}

export function* activate(game: Game, step: Step): Flow {
  const group = shipsOfStep(game.board, step, "active");
  const ship = yield* nextOfGroup(game, step, { group, candidates: group, text: "Which ship moves next?" });
  if (!ship) return;
  const entry = yield* revealDial(game, ship);
  if (isInPlay(ship)) yield* performManeuver(game, ship, entry);
  if (isInPlay(ship)) yield* openWindow(game, "afterMove", ship, entry);
  if (isInPlay(ship) && modified(game, "mayAct", ship, null, !ship.turn.stopped && ship.auxiliaryPower === 0)) {
    const bar = modified(game, "actionBar", ship, null, shipCardById(ship.card).actions);
    yield* openWindow(game, "action", ship, { bar });
  }
}
