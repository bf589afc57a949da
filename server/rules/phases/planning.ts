import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { shipsInPlay } from "../../../shared/protocol/pieces.ts";
import type { PlanPrompt } from "../../../shared/protocol/prompts.ts";
import { askSealed } from "../ask.ts";
import { type Flow, type Game, type Step, doNext } from "../game.ts";
import { choosableDialOf, defaultManeuver, freshTurn } from "../ships.ts";
import { openForEachShip } from "../timing/window.ts";
import { readSkills, startPhase } from "./order.ts";

/** One entry for each seat that has any of these ships. */
export function bySeat(board: Board, ships: readonly Ship[]): { seat: number; fleet: Ship[] }[] {
  return board.sides
    .map((_, seat) => ({ seat, fleet: ships.filter((ship) => ship.seat === seat) }))
    .filter(({ fleet }) => fleet.length > 0);
}

export function stepsOfRound(scenarioSteps: Game["scenarioSteps"]): Step[] {
  return [
    { name: "plan" },
    { name: "startActivation" },
    { name: "endActivation" },
    { name: "startCombat" },
    { name: "endCombat" },
    ...scenarioSteps.playersFired,
    { name: "endPhase" },
    ...scenarioSteps.roundEnd,
    { name: "startRound" },
  ];
}

export function* startRound(game: Game): Flow {
  const { board } = game;
  doNext(game, ...stepsOfRound(game.scenarioSteps));
  board.round++;
  for (const ship of board.ships) {
    ship.turn = freshTurn();
    ship.maneuver = "";
  }
  startPhase(game, "planning");
  readSkills(game);
  yield* openForEachShip(game, "planningStart");
}

function planQuestion(game: Game, seat: number, fleet: readonly Ship[]): Omit<PlanPrompt, "id"> {
  const ships = fleet.map((ship) => ({ ship: ship.id, dial: choosableDialOf(game, ship) }));
  const defaults: Record<string, PlanPrompt["default"][string]> = {};
  for (const { ship, dial } of ships) defaults[ship] = defaultManeuver(dial).maneuver;
  return { kind: "plan", seat, text: "Set a maneuver for each ship", ships, default: defaults };
}

export function* plan(game: Game): Flow {
  const fleets = bySeat(game.board, shipsInPlay(game.board));
  const plans = yield* askSealed(fleets.map(({ seat, fleet }) => planQuestion(game, seat, fleet)));
  game.secrets.dials = Object.assign({}, ...plans) as PlanPrompt["default"];
  yield* openForEachShip(game, "dialsLocked");
}
