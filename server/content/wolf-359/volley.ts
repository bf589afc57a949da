import { LONGEST_RANGE, measure } from "../../../shared/geometry/measure.ts";
import { lineOfSight } from "../../../shared/geometry/obstruction.ts";
import { TOLERANCE } from "../../../shared/geometry/polygon.ts";
import type { Board, Obstacle } from "../../../shared/protocol/board.ts";
import { CUBE, volleyAgainst } from "../../../shared/protocol/cube.ts";
import { combatantById, isInPlay, shipById, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { required } from "../../../shared/required.ts";
import { rankWithLots } from "../../rules/chance.ts";
import { resolveAttack } from "../../rules/combat/attack.ts";
import { mayAttack, primaryWeapon } from "../../rules/combat/shots.ts";
import { type Flow, type Game, type Step, doNext } from "../../rules/game.ts";
import { asPairs } from "./setup.ts";

export function wrecksOn(board: Board): Obstacle[] {
  return board.obstacles.filter(({ card }) => card === undefined);
}

/** Targets and dice are fixed for the whole volley, so a kill changes nothing until the next round. */
export function declareVolley(game: Game): void {
  const { board } = game;
  const ships = shipsInPlay(board);
  if (ships.length === 0) return;
  const { targets: count, dice } = volleyAgainst(ships.length);
  const distances = ships.map((ship) => ({ id: ship.id, measure: measure(CUBE, ship).distance }));
  const targets = rankWithLots(game, distances, { count, tolerance: TOLERANCE, reason: "nearest" });
  game.emit({
    type: "volleyDeclared",
    round: board.round,
    ships: ships.map(({ id, seat, x, y, heading, size }) => ({ id, seat, x, y, heading, size })),
    wrecks: wrecksOn(board).map(({ id, outline }) => ({ id, outline: asPairs(outline) })),
    targets,
    dice,
  });
  doNext(game, ...targets.map((id) => ({ name: "cubeAttack", ships: [id], dice })));
}

export function* cubeAttack(game: Game, step: Step): Flow {
  const { board } = game;
  const { round } = board;
  const defender = shipById(board, required(step.ships?.[0], "target"));
  const cube = combatantById(board, CUBE.id);
  const ship = defender.id;
  if (!isInPlay(defender) || !mayAttack(game, cube, defender)) {
    return game.emit({ type: "cubeFired", round, ship, outcome: "cancelled" });
  }

  const measurement = measure(CUBE, defender);
  const { line, blocker } = lineOfSight(measurement, wrecksOn(board));
  if (blocker) {
    board.obstacles = board.obstacles.filter((wreck) => wreck !== blocker);
    return game.emit({ type: "cubeFired", round, ship, outcome: "blocked", wreck: blocker.id, line });
  }

  // The Cube reaches any distance, and everything past the ruler counts as Range 3.
  const range = Math.min(measurement.range, LONGEST_RANGE);
  // Mines and webs obstruct, but only a wreck takes the shot.
  const obstructed = board.obstacles.some(({ card }) => card) && !!lineOfSight(measurement, board.obstacles).blocker;
  const weapon = primaryWeapon(required(step.dice, "dice"), 360);
  const attack = yield* resolveAttack(game, { attacker: cube, defender, weapon, range, obstructed }, (dice) =>
    game.emit({ type: "cubeFired", round, ship, outcome: "rolled", dice, range, line }),
  );
  if (attack.cancelled) game.emit({ type: "cubeFired", round, ship, outcome: "cancelled" });
}
