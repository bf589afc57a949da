import { type Measurement, measureInArc } from "../../../shared/geometry/measure.ts";
import type { Board, Combatant, Ship } from "../../../shared/protocol/board.ts";
import { basesAround, isShip } from "../../../shared/protocol/pieces.ts";
import type { Game } from "../game.ts";
import { modified } from "../timing/modifiers.ts";
import type { Weapon } from "../timing/moments.ts";

export interface Shot {
  readonly weapon: Weapon;
  readonly defender: Combatant;
  readonly measurement: Measurement;
}

const ALL_RANGES = [1, 2, 3];

export function primaryWeapon(dice: number, arc: Ship["arc"]): Weapon {
  return { id: "primary", name: "Primary weapon", dice, arcs: [arc], ranges: ALL_RANGES, isPrimary: true };
}

export function enemiesOf(board: Board, ship: Ship): Combatant[] {
  return basesAround(board, ship).filter((other) => !isShip(other) || other.seat !== ship.seat);
}

export function mayAttack(game: Game, attacker: Combatant, defender: Combatant): boolean {
  return modified(game, "mayAttack", attacker, { defender }, true);
}

/** Every attack that the ship could declare now. */
export function shotsOf(game: Game, ship: Ship): Shot[] {
  if (ship.turn.holdsFire) return [];
  const dice = Math.max(0, modified(game, "primaryWeapon", ship, null, ship.weapon));
  const weapons = modified(game, "weapons", ship, null, [primaryWeapon(dice, ship.arc)]);
  const shots: Shot[] = [];
  for (const defender of enemiesOf(game.board, ship)) {
    if (!mayAttack(game, ship, defender)) continue;
    for (const weapon of weapons) {
      for (const arc of weapon.arcs) {
        const measurement = measureInArc(ship, arc, defender);
        if (!measurement || !weapon.ranges.includes(measurement.range)) continue;
        shots.push({ weapon, defender, measurement });
        break;
      }
    }
  }
  return shots;
}
