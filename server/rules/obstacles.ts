import { afterEvades, countFaces } from "../../shared/odds/dice.ts";
import type { Obstacle, Ship } from "../../shared/protocol/board.ts";
import { newDice, roll } from "./chance.ts";
import { sufferDamage } from "./damage/damage.ts";
import type { Flow, Game } from "./game.ts";
import { agilityOf } from "./ships.ts";
import { meetHazard } from "./timing/hazard.ts";
import { modified } from "./timing/modifiers.ts";

export interface Strike {
  /** An obstacle costs the ship its actions; a minefield does not. */
  readonly kind: "obstacle" | "minefield";
  readonly dice: number;
}

/** A ship runs into something on the table. It has no defense unless a card gives it one. */
export function strike(game: Game, ship: Ship, { id, name }: Obstacle, { kind, dice }: Strike): Flow {
  return meetHazard(game, ship, {
    id,
    name,
    kind,
    stopsShip: kind === "obstacle",
    *effect(): Flow {
      const count = modified(game, "hazardDice", ship, { kind }, dice);
      const rolled = yield* roll(game, ship, newDice("attack", count), "obstacle");
      const damage = { hits: countFaces(rolled, "hit"), crits: countFaces(rolled, "crit") };
      const defends = damage.hits + damage.crits > 0 && modified(game, "defendsAgainstHazard", ship, { kind }, false);
      const defense = defends ? yield* roll(game, ship, newDice("defense", agilityOf(game, ship)), "defense") : [];
      yield* sufferDamage(game, ship, afterEvades(damage, countFaces(defense, "evade")), "obstacle", { hazard: id });
    },
  });
}
