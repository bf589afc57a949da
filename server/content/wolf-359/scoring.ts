import { pointsFor } from "../../../shared/odds/dice.ts";
import { CUBE } from "../../../shared/protocol/cube.ts";
import { sideOf } from "../../../shared/protocol/pieces.ts";
import type { Game } from "../../rules/game.ts";
import { bySeat } from "../../rules/phases/planning.ts";
import { type AnyAbility, ability } from "../../rules/timing/source.ts";

export const scoreAttack: AnyAbility = ability({
  id: "scoreAttack",
  label: "Damage the Cube",
  window: "dealDamage",
  frequency: "compulsory",
  evenIfDestroyed: true,
  when: ({ game, ship, moment }) => moment.defender.id === CUBE.id && !sideOf(game.board, ship.seat).conceded,
  resolve: ({ game, ship, moment }) => {
    const { hits, crits } = moment.damage;
    const { round } = game.board;
    const points = pointsFor(moment.damage);
    sideOf(game.board, ship.seat).score += points;
    ship.turn.dealtDamage = true;
    game.emit({ type: "cubeDamaged", round, seat: ship.seat, ship: ship.id, cause: "attack", points, hits, crits });
  },
});

/** Damage from outside an attack scores 1 a point, and does not count for Coordinated Attack. */
export const scoreEffect: AnyAbility = ability({
  id: "scoreEffect",
  label: "Damage the Cube",
  window: "npcDamaged",
  frequency: "compulsory",
  evenIfDestroyed: true,
  when: ({ game, ship }) => !sideOf(game.board, ship.seat).conceded,
  resolve: ({ game, ship, moment }) => {
    const points = moment.hits + moment.crits;
    sideOf(game.board, ship.seat).score += points;
    game.emit({
      type: "cubeDamaged",
      round: game.board.round,
      seat: ship.seat,
      ship: ship.id,
      cause: "effect",
      points,
    });
  },
});

/** Judged after the Cube has fired, so a ship that it destroyed neither blocks the bonus nor earns it. */
export function scoreCoordinatedAttack(game: Game): void {
  const { board } = game;
  for (const { seat, fleet } of bySeat(
    board,
    board.ships.filter(({ status }) => status !== "destroyed"),
  )) {
    if (!fleet.every((ship) => ship.turn.attacked)) continue;
    for (const ship of fleet.filter(({ turn }) => turn.dealtDamage)) {
      sideOf(board, seat).score += 1;
      game.emit({ type: "cubeDamaged", round: board.round, seat, ship: ship.id, cause: "coordinated", points: 1 });
    }
  }
}
