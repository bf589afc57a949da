import { type Damage, afterEvades, countFaces } from "../../shared/odds/dice.ts";
import type { Obstacle, Ship } from "../../shared/protocol/board.ts";
import { newDice, roll } from "./chance.ts";
import { mayDamage, sufferDamage } from "./damage/damage.ts";
import type { Flow, Game } from "./game.ts";
import { agilityOf } from "./ships.ts";
import { meetHazard } from "./timing/hazard.ts";
import { modified } from "./timing/modifiers.ts";

export interface Strike {
  /** An obstacle costs the ship its actions; a minefield does not. */
  readonly kind: "obstacle" | "minefield";
  readonly dice: number;
}

/** A token that a card laid is an obstacle only if that card says so. */
export function isObstacleTo(game: Game, ship: Ship, token: Obstacle): boolean {
  return modified(game, "isObstacle", ship, token, token.card === undefined);
}

/** A token that a fleet laid can damage only what that fleet's ships could. */
function mayHarm(game: Game, { seat }: Obstacle, ship: Ship): boolean {
  const layer = game.board.ships.find((each) => each.seat === seat);
  return !layer || mayDamage(game, layer, ship);
}

export function* rollHazardDice(game: Game, ship: Ship, count: number): Flow<Damage> {
  const rolled = yield* roll(game, ship, newDice("attack", count), "obstacle");
  return { hits: countFaces(rolled, "hit"), crits: countFaces(rolled, "crit") };
}

export function defendsAgainst(game: Game, ship: Ship, kind: Strike["kind"]): boolean {
  return modified(game, "defendsAgainstHazard", ship, { kind }, false);
}

/** Returns what is left of the damage. No token or cloak helps with this roll. */
export function* rollHazardDefense(game: Game, ship: Ship, damage: Damage): Flow<Damage> {
  if (damage.hits + damage.crits === 0) return damage;
  const count = modified(game, "hazardDefenseDice", ship, null, agilityOf(game, ship));
  return afterEvades(damage, countFaces(yield* roll(game, ship, newDice("defense", count), "defense"), "evade"));
}

/** A ship runs into something on the table. It has no defense unless a card gives it one. */
export function strike(game: Game, ship: Ship, token: Obstacle, { kind, dice }: Strike): Flow {
  const { id, name } = token;
  const isHarmless = !mayHarm(game, token, ship);
  return meetHazard(game, ship, {
    id,
    name,
    kind,
    stopsShip: kind === "obstacle",
    isOvercome: () => isHarmless && kind === "minefield",
    *effect(): Flow {
      if (isHarmless) return;
      const rolled = yield* rollHazardDice(game, ship, modified(game, "hazardDice", ship, { kind }, dice));
      const damage = defendsAgainst(game, ship, kind) ? yield* rollHazardDefense(game, ship, rolled) : rolled;
      yield* sufferDamage(game, ship, damage, "obstacle", { hazard: id });
    },
  });
}
