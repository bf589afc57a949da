import { type Measurement, measureInArc } from "../../../shared/geometry/measure.ts";
import { lineOfSight } from "../../../shared/geometry/obstruction.ts";
import type { Board, Combatant, Ship } from "../../../shared/protocol/board.ts";
import { basesAround, isInPlay, isShip, labelOf } from "../../../shared/protocol/pieces.ts";
import { type Option, PASS } from "../../../shared/protocol/prompts.ts";
import { choose } from "../ask.ts";
import type { Flow, Game } from "../game.ts";
import { NONE, modified } from "../timing/modifiers.ts";
import { attackDiceDue, defenseDiceDue, isCombat, newAttack, resolveAttack } from "./attack.ts";
import type { Attack, Weapon } from "./types.ts";

export interface Shot {
  readonly weapon: Weapon;
  readonly defender: Combatant;
  readonly measurement: Measurement;
}

const ALL_RANGES = [1, 2, 3];

export function primaryWeapon(dice: number, arc: Ship["arc"]): Weapon {
  return { id: "primary", name: "Primary weapon", dice, arcs: [arc], ranges: ALL_RANGES, isPrimary: true };
}

export function primaryWeaponValue(game: Game, ship: Ship): number {
  return Math.max(0, modified(game, "primaryWeapon", ship, null, ship.weapon));
}

export function enemiesOf(board: Board, ship: Ship): Combatant[] {
  return basesAround(board, ship).filter((other) => !isShip(other) || other.seat !== ship.seat);
}

export function mayAttack(game: Game, attacker: Combatant, defender: Combatant): boolean {
  if (isShip(attacker) && attacker.turn.holdsFire) return false;
  return modified(game, "mayAttack", attacker, { defender }, true);
}

export function weaponsOf(game: Game, ship: Ship): readonly Weapon[] {
  return modified(game, "weapons", ship, null, [primaryWeapon(primaryWeaponValue(game, ship), ship.arc)]);
}

/** Every attack that the ship could declare now, with these weapons or else with all that it has. */
export function shotsOf(game: Game, ship: Ship, weapons: readonly Weapon[] = weaponsOf(game, ship)): Shot[] {
  const shots: Shot[] = [];
  for (const defender of enemiesOf(game.board, ship)) {
    if (!mayAttack(game, ship, defender)) continue;
    for (const weapon of weapons) {
      if (weapon.canFire?.(defender) === false) continue;
      // Copies of a weapon are one option.
      if (shots.some((shot) => shot.weapon.id === weapon.id && shot.defender === defender)) continue;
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

export function shotsAt(game: Game, ship: Ship, defender: Combatant, weapons: readonly Weapon[]): Shot[] {
  return shotsOf(game, ship, weapons).filter((shot) => shot.defender.id === defender.id);
}

function* followUp(game: Game, ship: Ship, attack: Attack): Flow {
  const { isExtra } = attack.weapon;
  const weapons = modified(game, "followUps", ship, attack, NONE).map((weapon) => ({ ...weapon, isExtra }));
  if (weapons.length === 0) return;
  const mayPass = !weapons.some(({ isForced }) => isForced);
  yield* offerAttack(game, ship, shotsAt(game, ship, attack.defender, weapons), { mayPass, question: "attack again?" });
}

/** Declares the attack, pays for it and resolves it, and then any that follow from it. */
export function* fireShot(game: Game, ship: Ship, { weapon, defender, measurement }: Shot): Flow<Attack> {
  const { line, blocker } = lineOfSight(measurement, game.board.obstacles);
  const [{ round }, { range }, obstructed] = [game.board, measurement, blocker !== undefined];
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
  yield* weapon.pay?.(defender) ?? NONE;
  const attack = yield* resolveAttack(game, { attacker: ship, defender, weapon, range, obstructed });
  if (isInPlay(ship)) yield* followUp(game, ship, attack);
  return attack;
}

const POINTS_PER_DIE = 0.6;

function shotOption(game: Game, attacker: Ship, { weapon, defender, measurement }: Shot): Option {
  const { range } = measurement;
  const obstructed = lineOfSight(measurement, game.board.obstacles).blocker !== undefined;
  const attack = newAttack({ attacker, defender, weapon, range, obstructed });
  const dice = Math.max(0, attackDiceDue(game, attack));
  const defenseDice = Math.max(0, defenseDiceDue(game, attack));
  const hint = POINTS_PER_DIE * (dice - 0.6 * defenseDice) + (weapon.hint ?? 0);
  const hasTokens = isCombat(game) && !weapon.noTokens;
  return {
    id: `${weapon.id}:${defender.id}`,
    label: `${weapon.name} at ${labelOf(defender)}: ${dice} ${dice === 1 ? "die" : "dice"}, Range ${range}${obstructed ? ", obstructed" : ""}`,
    hint: Math.round(hint * 100) / 100 + 0,
    card: weapon.copy?.id ?? "",
    roll: {
      attackDice: dice,
      defenseDice,
      battleStations: hasTokens && attacker.battleStations > 0,
      lock: hasTokens && attacker.lock === defender.id && !weapon.spendsLock?.(),
    },
  };
}

/** Lets the ship make one of these attacks. */
export function* offerAttack(
  game: Game,
  ship: Ship,
  shots: readonly Shot[],
  { mayPass = true, question = "attack?" } = {},
): Flow<Attack | undefined> {
  if (shots.length === 0) return undefined;
  const options = shots.map((shot) => shotOption(game, ship, shot));
  if (mayPass) options.push({ id: PASS, label: "Hold fire" });
  const choice = yield* choose({
    seat: ship.seat,
    topic: "attack",
    ship: ship.id,
    text: `${labelOf(ship)}: ${question}`,
    options,
  });
  const shot = shots[options.findIndex(({ id }) => id === choice)];
  return shot && isInPlay(ship) ? yield* fireShot(game, ship, shot) : undefined;
}
