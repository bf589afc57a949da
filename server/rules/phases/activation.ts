import type { DialEntry } from "../../../shared/catalog/types.ts";
import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import type { Ship } from "../../../shared/protocol/board.ts";
import { isInPlay, labelOf, seatsStillPlaying, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { required } from "../../../shared/required.ts";
import { actionStep } from "../actions/action-step.ts";
import { choose } from "../ask.ts";
import { type Flow, type Game, type Step, doNext } from "../game.ts";
import { performManeuver } from "../movement.ts";
import { choosableDialOf, defaultManeuver, dialOf, mayFlyRed } from "../ships.ts";
import { openForEachShip, openWindow } from "../timing/window.ts";
import { nextOfGroup, readSkills, shipsOfStep, startPhase, turnsInOrder } from "./order.ts";

export function* startActivation(game: Game): Flow {
  startPhase(game, "activation");
  yield* openForEachShip(game, "activationStart");
  readSkills(game);
  doNext(game, ...turnsInOrder(game.board, "activate", shipsInPlay(game.board)));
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
    options: dial.map(({ maneuver, color }) => ({ id: maneuver, label: maneuverById(maneuver).label, color })),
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
  const planned = required(game.secrets.dials[ship.id], "dial");
  // A maneuver that a card put on the dial is white.
  const revealed: DialEntry = dialOf(game, ship).find(({ maneuver }) => maneuver === planned) ?? {
    maneuver: planned,
    color: "white",
  };
  ship.maneuver = planned;
  game.emit({ type: "maneuverRevealed", ship: ship.id, maneuver: planned, color: revealed.color });
  const dial = { revealed, entry: revealed };
  yield* openWindow(game, "dialRevealed", ship, dial);
  if (dial.entry.color === "red" && !mayFlyRed(game, ship)) return yield* rivalPicksManeuver(game, ship);
  if (dial.entry !== revealed) game.emit({ type: "maneuverReplaced", ship: ship.id, ...dial.entry });
  return dial.entry;
}

export function* activate(game: Game, step: Step): Flow {
  const group = shipsOfStep(game.board, step, "active");
  const ship = yield* nextOfGroup(game, step, { group, candidates: group, text: "Which ship moves next?" });
  if (!ship) return;
  const entry = yield* revealDial(game, ship);
  if (isInPlay(ship)) yield* performManeuver(game, ship, entry);
  if (isInPlay(ship) && entry.maneuver !== "stop-0") yield* openWindow(game, "afterMove", ship, entry);
  if (isInPlay(ship)) yield* openWindow(game, "anyTime", ship, null);
  yield* actionStep(game, ship);
  if (isInPlay(ship)) yield* openWindow(game, "actionStepEnd", ship, null);
}
