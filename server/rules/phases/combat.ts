import { lineOfSight } from "../../../shared/geometry/obstruction.ts";
import type { Ship } from "../../../shared/protocol/board.ts";
import { isInPlay, labelOf, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { PASS } from "../../../shared/protocol/prompts.ts";
import { choose } from "../ask.ts";
import { resolveAttack } from "../combat/attack.ts";
import { shotsOf } from "../combat/shots.ts";
import { type Flow, type Game, type Step, doNext } from "../game.ts";
import { openForEachShip, openWindow } from "../timing/window.ts";
import { nextOfGroup, shipsOfStep, startPhase, turnsInOrder } from "./order.ts";

export function* startCombat(game: Game): Flow {
  startPhase(game, "combat");
  doNext(game, ...turnsInOrder(game.board, "fire", shipsInPlay(game.board), "falling"));
  yield* openForEachShip(game, "combatStart");
}

function* offerAttack(game: Game, ship: Ship): Flow {
  const shots = shotsOf(game, ship).map((shot) => {
    const { line, blocker } = lineOfSight(shot.measurement, game.board.obstacles);
    const { weapon, defender, measurement } = shot;
    const label = `${weapon.name} at ${labelOf(defender)}, Range ${measurement.range}${blocker ? ", obstructed" : ""}`;
    const id = `${weapon.id}:${defender.id}`;
    return { id, label, weapon, defender, range: measurement.range, line, obstructed: blocker !== undefined };
  });
  const choice = yield* choose({
    seat: ship.seat,
    topic: "attack",
    ship: ship.id,
    text: `${labelOf(ship)}: attack?`,
    options: [...shots.map(({ id, label }) => ({ id, label })), { id: PASS, label: "Hold fire" }],
  });
  const shot = shots.find(({ id }) => id === choice);
  if (!shot || !isInPlay(ship)) return;

  const { weapon, defender, range, obstructed, line } = shot;
  const { round } = game.board;
  game.emit({
    type: "attackDeclared",
    round,
    seat: ship.seat,
    ship: ship.id,
    weapon: weapon.name,
    range,
    obstructed,
    line,
  });
  ship.turn.attacked = true;
  if (ship.cloak === "green") ship.cloak = "red";
  yield* resolveAttack(game, { attacker: ship, defender, weapon, range, obstructed });
}

export function* fire(game: Game, step: Step): Flow {
  const group = shipsOfStep(game.board, step, "active");
  // Only ships with a shot are worth putting in order.
  const candidates = group.filter((ship) => shotsOf(game, ship).length > 0);
  const ship = yield* nextOfGroup(game, step, { group, candidates, text: "Which ship fires next?" });
  if (!ship) return;
  yield* openWindow(game, "beforeAttack", ship, null);
  if (isInPlay(ship)) yield* offerAttack(game, ship);
}
