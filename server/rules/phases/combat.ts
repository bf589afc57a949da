import type { Ship } from "../../../shared/protocol/board.ts";
import { isInPlay, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { type Shot, offerAttack, shotsOf } from "../combat/shots.ts";
import { type Flow, type Game, type Step, doNext } from "../game.ts";
import { NONE, modified } from "../timing/modifiers.ts";
import { offersIn } from "../timing/offers.ts";
import { isWanted, openForEachShip, openWindow } from "../timing/window.ts";
import { nextOfGroup, readSkills, shipsOfStep, startPhase, turnsInOrder } from "./order.ts";

const NORMAL_ATTACK = "normalAttack";

/** The ship has made its one normal attack of the round, or has given it up. */
export function useUpNormalAttack(ship: Ship): void {
  ship.turn.used.push(NORMAL_ATTACK);
}

function usualFiringSkill(game: Game, ship: Ship): number {
  return modified(game, "firingSkill", ship, null, ship.skill);
}

/** One for each of the ship's turns to fire, lowest first. */
function firingSkills(game: Game, ship: Ship): number[] {
  const usual = usualFiringSkill(game, ship);
  const special = modified(game, "specialFiringSkills", ship, null, NONE);
  return special.length === 0 ? [usual] : [...new Set([usual, ...special])].sort((a, b) => a - b);
}

export function* startCombat(game: Game): Flow {
  startPhase(game, "combat");
  yield* openForEachShip(game, "combatStart");
  readSkills(game);
  const turns = shipsInPlay(game.board).flatMap((ship) =>
    firingSkills(game, ship).map((skill) => (skill === ship.skill ? ship : { ...ship, skill })),
  );
  doNext(game, ...turnsInOrder(game.board, "fire", turns, ({ skill }) => -skill));
}

function laterTurns({ agenda }: Game, ship: Ship, step: Step): number {
  return agenda.filter(({ name, ships }) => name === step.name && ships?.includes(ship.id)).length;
}

/** The normal attacks that the ship can make in this turn, and whether any is left for a later one. */
function shotsThisTurn(game: Game, ship: Ship, step: Step): { shots: Shot[]; canWait: boolean } {
  const shots = shotsOf(game, ship);
  const skills = firingSkills(game, ship);
  if (skills.length === 1) return { shots, canWait: false };
  const usual = usualFiringSkill(game, ship);
  const shotsAtSkill = (skill: number): Shot[] =>
    shots.filter(({ weapon }) => modified(game, "firesAtSkill", ship, { weapon, skill }, skill === usual));
  const turnsLeft = laterTurns(game, ship, step);
  return {
    shots: shotsAtSkill(skills[turnsLeft] ?? usual),
    canWait: skills.slice(0, turnsLeft).some((skill) => shotsAtSkill(skill).length > 0),
  };
}

export function* fire(game: Game, step: Step): Flow {
  const group = shipsOfStep(game.board, step, "active").filter(({ turn }) => !turn.used.includes(NORMAL_ATTACK));
  // Only ships with a shot, or with a card that might find them one, are worth putting in order.
  const candidates = group.filter(
    (ship) =>
      shotsThisTurn(game, ship, step).shots.length > 0 || offersIn(game, "beforeAttack", ship, null).some(isWanted),
  );
  const ship = yield* nextOfGroup(game, step, { group, candidates, text: "Which ship fires next?" });
  if (!ship) return;
  yield* openWindow(game, "anyTime", ship, null);
  yield* openWindow(game, "beforeAttack", ship, null);
  if (!isInPlay(ship) || ship.turn.used.includes(NORMAL_ATTACK)) return;
  const { shots, canWait } = shotsThisTurn(game, ship, step);
  const mayPass = canWait || modified(game, "mayHoldFire", ship, null, true);
  const question = canWait ? "attack now, or hold fire until its later turn?" : undefined;
  const attack = yield* offerAttack(game, ship, shots, { mayPass, question });
  if (attack && laterTurns(game, ship, step) > 0) useUpNormalAttack(ship);
}

export function endCombat(game: Game): Flow {
  return openForEachShip(game, "anyTime");
}
