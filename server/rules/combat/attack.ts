import { type Damage, afterEvades, countFaces } from "../../../shared/odds/dice.ts";
import { isInPlay, isShip } from "../../../shared/protocol/pieces.ts";
import { roll } from "../chance.ts";
import { sufferDamage } from "../damage/damage.ts";
import type { Flow, Game } from "../game.ts";
import { agilityOf } from "../ships.ts";
import { modified } from "../timing/modifiers.ts";
import type { Attack } from "../timing/moments.ts";
import { openWindow } from "../timing/window.ts";

const CLOAK_DICE = 4;

export type Declaration = Pick<Attack, "attacker" | "defender" | "weapon" | "range" | "obstructed">;

function attackDiceCount(game: Game, attack: Attack): number {
  const { attacker, weapon, range } = attack;
  const dice = weapon.dice + Number(weapon.isPrimary && range === 1);
  return Math.max(0, modified(game, "attackDice", attacker, attack, dice));
}

function defenseDiceCount(game: Game, attack: Attack): number {
  const { attacker, defender, weapon, range, obstructed } = attack;
  let dice = agilityOf(game, defender) + Number(weapon.isPrimary && range === 3) + Number(obstructed);
  if (isShip(defender) && defender.cloak !== "none") dice += CLOAK_DICE;
  if (isShip(attacker)) dice -= attacker.scan;
  return Math.max(0, modified(game, "defenseDice", defender, attack, dice));
}

export function uncancelled({ attackDice, defenseDice }: Attack): Damage {
  const rolled = { hits: countFaces(attackDice, "hit"), crits: countFaces(attackDice, "crit") };
  return afterEvades(rolled, countFaces(defenseDice, "evade"));
}

export function hasHit({ hits, crits }: Damage): boolean {
  return hits + crits > 0;
}

function* rollAndCompare(game: Game, attack: Attack, onRoll?: (dice: number) => void): Flow {
  const { attacker, defender } = attack;
  yield* openWindow(game, "rollAttackDice", attacker, attack);
  const attackCount = attackDiceCount(game, attack);
  onRoll?.(attackCount);
  for (const face of yield* roll(game, attacker, { die: "attack", count: attackCount, reason: "attack" })) {
    attack.attackDice.push({ face, rerolled: false });
  }
  yield* openWindow(game, "opposeAttackDice", defender, attack);
  yield* openWindow(game, "modifyAttackDice", attacker, attack);

  yield* openWindow(game, "rollDefenseDice", defender, attack);
  const defenseCount = defenseDiceCount(game, attack);
  for (const face of yield* roll(game, defender, { die: "defense", count: defenseCount, reason: "defense" })) {
    attack.defenseDice.push({ face, rerolled: false });
  }
  yield* openWindow(game, "opposeDefenseDice", attacker, attack);
  yield* openWindow(game, "modifyDefenseDice", defender, attack);

  attack.damage = uncancelled(attack);
  if (hasHit(attack.damage)) yield* openWindow(game, "attackHits", attacker, attack);
  const { hits, crits } = attack.damage;
  game.emit({ type: "attackResolved", attacker: attacker.id, defender: defender.id, hits, crits });
}

/** The seven steps of an attack, from its declaration on. `onRoll` hears how many attack dice are about to fall. */
export function* resolveAttack(game: Game, declaration: Declaration, onRoll?: (dice: number) => void): Flow<Attack> {
  const { attacker, defender, weapon, range, obstructed } = declaration;
  const attack: Attack = {
    attacker,
    defender,
    weapon,
    range,
    obstructed,
    attackDice: [],
    defenseDice: [],
    damage: { hits: 0, crits: 0 },
    cancelled: false,
  };
  yield* openWindow(game, "attackDeclared", attacker, attack);
  yield* openWindow(game, "attacked", defender, attack);
  if (attack.cancelled) return attack;

  // The board shares the dice, so that every change to them is on show.
  const { attackDice, defenseDice } = attack;
  game.board.attacks.push({ attacker: attacker.id, defender: defender.id, attackDice, defenseDice });
  yield* rollAndCompare(game, attack, onRoll);
  if (hasHit(attack.damage)) {
    yield* openWindow(game, "dealDamage", attacker, attack);
    if (isShip(defender)) yield* sufferDamage(game, defender, attack.damage, "attack");
  }
  game.board.attacks.pop();

  if (isInPlay(attacker)) yield* openWindow(game, "afterAttack", attacker, attack);
  yield* openWindow(game, "afterDefense", defender, attack);
  return attack;
}
