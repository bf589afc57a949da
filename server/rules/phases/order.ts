import { shipCardById } from "../../../shared/catalog/cards.ts";
import { FACTIONS } from "../../../shared/catalog/types.ts";
import type { Board, Phase, Ship } from "../../../shared/protocol/board.ts";
import { colorOf, labelOf, shipById, sideOf } from "../../../shared/protocol/pieces.ts";
import { required } from "../../../shared/required.ts";
import { choose } from "../ask.ts";
import { rankWithLots } from "../chance.ts";
import { type Flow, type Game, type Step, doNext } from "../game.ts";
import { skillOf } from "../ships.ts";

/** The lower fleet total goes first. Lots settle equal totals once, for the whole game. */
export function drawInitiative(game: Game): void {
  const { sides } = game.board;
  const entrants = sides.map((side, seat) => ({ id: colorOf(seat), measure: side.fleetTotal }));
  const ranked = rankWithLots(game, entrants, { count: sides.length, tolerance: 0, reason: "initiative" });
  for (const [seat, side] of sides.entries()) side.initiative = ranked.indexOf(colorOf(seat));
}

/** A change of skill counts from the next phase, so skills are read only as one begins. */
export function readSkills(game: Game): void {
  for (const ship of game.board.ships) if (ship.status !== "destroyed") ship.skill = skillOf(game, ship);
}

export function startPhase(game: Game, phase: Phase): void {
  const { board } = game;
  board.phase = phase;
  game.emit({ type: "phaseStarted", round: board.round, phase });
}

/** Lower goes first: by skill, fleet total, the ship's faction, then the lots. */
function precedence(board: Board, ship: Ship, skill: number): number {
  const side = sideOf(board, ship.seat);
  const faction = FACTIONS.indexOf(required(shipCardById(ship.card).factions[0], "faction"));
  return ((skill * 2 ** 16 + side.fleetTotal) * FACTIONS.length + faction) * board.sides.length + side.initiative;
}

/** One step for each group of ships that tie, lowest rank first. A group has one owner, who orders it. */
export function turnsInOrder(
  board: Board,
  name: string,
  ships: readonly Ship[],
  rankOf = (ship: Ship): number => ship.skill,
): Step[] {
  const groups = new Map<number, string[]>();
  for (const ship of ships) groups.getOrInsert(precedence(board, ship, rankOf(ship)), []).push(ship.id);
  return [...groups].sort(([a], [b]) => a - b).map(([, ids]) => ({ name, ships: ids }));
}

export function shipsOfStep(board: Board, step: Step, status: Ship["status"]): Ship[] {
  return required(step.ships, "ships for the step")
    .map((id) => shipById(board, id))
    .filter((ship) => ship.status === status);
}

export function queueTheRest(game: Game, step: Step, group: readonly Ship[], taken: string): void {
  if (group.length > 1)
    doNext(game, { name: step.name, ships: group.map(({ id }) => id).filter((id) => id !== taken) });
}

/** The owner picks which of `candidates` goes next; the rest of the group goes back on the agenda. */
export function* nextOfGroup(
  game: Game,
  step: Step,
  { group, candidates, text }: { group: readonly Ship[]; candidates: readonly Ship[]; text: string },
): Flow<Ship | undefined> {
  const [first] = candidates;
  if (!first) return undefined;
  const options = candidates.map((ship) => ({ id: ship.id, label: labelOf(ship) }));
  const ship = shipById(game.board, yield* choose({ seat: first.seat, topic: "order", ship: "", text, options }));
  queueTheRest(game, step, group, ship.id);
  return ship.status === "active" ? ship : undefined;
}
