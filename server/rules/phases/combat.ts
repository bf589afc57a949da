import { isInPlay, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { offerAttack, shotsOf } from "../combat/shots.ts";
import { type Flow, type Game, type Step, doNext } from "../game.ts";
import { modified } from "../timing/modifiers.ts";
import { offersIn } from "../timing/offers.ts";
import { isWanted, openForEachShip, openWindow } from "../timing/window.ts";
import { nextOfGroup, readSkills, shipsOfStep, startPhase, turnsInOrder } from "./order.ts";

export function* startCombat(game: Game): Flow {
  startPhase(game, "combat");
  yield* openForEachShip(game, "combatStart");
  readSkills(game);
  const turns = turnsInOrder(
    game.board,
    "fire",
    shipsInPlay(game.board),
    (ship) => -modified(game, "firingSkill", ship, null, ship.skill),
  );
  doNext(game, ...turns);
}

export function* fire(game: Game, step: Step): Flow {
  const group = shipsOfStep(game.board, step, "active");
  // Only ships with a shot, or with a card that might find them one, are worth putting in order.
  const candidates = group.filter(
    (ship) => shotsOf(game, ship).length > 0 || offersIn(game, "beforeAttack", ship, null).some(isWanted),
  );
  const ship = yield* nextOfGroup(game, step, { group, candidates, text: "Which ship fires next?" });
  if (!ship) return;
  yield* openWindow(game, "anyTime", ship, null);
  yield* openWindow(game, "beforeAttack", ship, null);
  if (isInPlay(ship)) yield* offerAttack(game, ship, shotsOf(game, ship));
}

export function endCombat(game: Game): Flow {
  return openForEachShip(game, "anyTime");
}
