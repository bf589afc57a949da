import { type Damage, afterEvades, countFaces } from "../../../shared/odds/dice.ts";
import { isShip } from "../../../shared/protocol/pieces.ts";
import { newDice, roll } from "../chance.ts";
import { sufferDamage } from "../damage/damage.ts";
import type { Flow, Game } from "../game.ts";
import { agilityOf } from "../ships.ts";
import { modified } from "../timing/modifiers.ts";
import { openWindow } from "../timing/window.ts";
import { announcePool } from "./dice-changes.ts";
import type { Attack, Makeup, Pool } from "./types.ts";

const CLOAK_DICE = 4;

export type Declaration = Pick<Attack, "attacker" | "defender" | "weapon" | "range" | "obstructed">;

/** Tokens, and the cloak's dice, count only in the Combat Phase. */
export function isCombat(game: Game): boolean {
  return game.board.phase === "combat";
}

/** It can be below 0, which tells how much of a penalty is left over. */
export function attackDiceDue(game: Game, attack: Attack): number {
  const { attacker, weapon, range, makeup } = attack;
  const rangeDice = modified(game, "attackRangeDice", attacker, attack, Number(weapon.isPrimary && range === 1));
  return modified(game, "attackDice", attacker, attack, weapon.dice + rangeDice + makeup.attackDice.extraDice);
}

export function defenseDiceDue(game: Game, attack: Attack): number {
  const { attacker, defender, weapon, range, obstructed, makeup } = attack;
  if (weapon.noDefense) return 0;
  let dice = agilityOf(game, defender) + Number(obstructed) + makeup.defenseDice.extraDice;
  dice += modified(game, "defenseRangeDice", defender, attack, Number(weapon.isPrimary && range === 3));
  if (isCombat(game) && isShip(defender) && defender.cloak !== "none") dice += CLOAK_DICE;
  if (isCombat(game) && isShip(attacker)) dice -= modified(game, "scanPenalty", defender, attack, attacker.scan);
  return modified(game, "defenseDice", defender, attack, dice);
}

export function uncancelled({ attackDice, defenseDice }: Attack): Damage {
  const rolled = { hits: countFaces(attackDice, "hit"), crits: countFaces(attackDice, "crit") };
  return afterEvades(rolled, countFaces(defenseDice, "evade"), countFaces(attackDice, "doubleHit"));
}

export function hasHit({ hits, crits }: Damage): boolean {
  return hits + crits > 0;
}

/** Of the dice due, the special ones are rolled last, and those that were set are not rolled. */
function* rollPool(game: Game, attack: Attack, pool: Pool, due: number): Flow {
  const count = Math.max(0, due);
  attack.makeup[pool].shortfall = count - due;
  const [roller, die] =
    pool === "attackDice" ? [attack.attacker, "attack" as const] : [attack.defender, "defense" as const];
  const { presets, specialDice } = attack.makeup[pool];
  const dice = newDice(die, count - presets.length);
  for (const [index, special] of specialDice.slice(0, dice.length).entries()) {
    dice.splice(dice.length - 1 - index, 1, ...newDice(special, 1));
  }
  attack[pool].push(...dice);
  for (const face of presets.slice(0, count)) attack[pool].push({ face, die, rerolled: false, fixed: true });
  yield* roll(game, roller, dice, die);
  // Dice that were set are in no roll, so the log shows them this way.
  if (presets.length > 0)
    game.emit({ type: "diceChanged", ship: roller.id, pool, faces: attack[pool].map(({ face }) => face) });
  // The roll's own event shows neither dice that were set nor what a response made of it.
  if (attack[pool].some(({ fixed, rerolled }) => fixed || rerolled)) announcePool(game, roller, attack);
}

function* rollAndCompare(game: Game, attack: Attack, onRoll?: (dice: number) => void): Flow {
  const { attacker, defender } = attack;
  yield* openWindow(game, "rollAttackDice", attacker, attack);
  const due = attackDiceDue(game, attack);
  onRoll?.(Math.max(0, due));
  yield* rollPool(game, attack, "attackDice", due);
  yield* openWindow(game, "opposeAttackDice", defender, attack);
  yield* openWindow(game, "modifyAttackDice", attacker, attack);

  attack.pool = "defenseDice";
  yield* openWindow(game, "rollDefenseDice", defender, attack);
  yield* rollPool(game, attack, "defenseDice", defenseDiceDue(game, attack));
  yield* openWindow(game, "opposeDefenseDice", attacker, attack);
  yield* openWindow(game, "modifyDefenseDice", defender, attack);

  attack.damage = uncancelled(attack);
  attack.hit = hasHit(attack.damage);
  if (attack.hit) yield* openWindow(game, "attackHits", attacker, attack);
  if (attack.hit) yield* openWindow(game, "hitTaken", defender, attack);
  const { hits, crits } = attack.damage;
  game.emit({ type: "attackResolved", attacker: attacker.id, defender: defender.id, hits, crits });
}

function plainMakeup(): Makeup {
  return { extraDice: 0, presets: [], specialDice: [], heldBack: 0, shortfall: 0 };
}

export function newAttack({ attacker, defender, weapon, range, obstructed }: Declaration): Attack {
  return {
    attacker,
    defender,
    weapon,
    range,
    obstructed,
    attackDice: [],
    defenseDice: [],
    makeup: {
      attackDice: plainMakeup(),
      defenseDice: plainMakeup(),
    },
    pool: "attackDice",
    keepsCloak: false,
    cancelled: false,
    hit: false,
    damage: { hits: 0, crits: 0 },
    dealt: 0,
  };
}

/** The seven steps of an attack, from its declaration on. `onRoll` hears how many attack dice are about to fall. */
export function* resolveAttack(game: Game, declaration: Declaration, onRoll?: (dice: number) => void): Flow<Attack> {
  const attack = newAttack(declaration);
  const { attacker, defender, attackDice, defenseDice } = attack;
  yield* openWindow(game, "attackDeclared", attacker, attack);
  if (isShip(attacker) && attacker.cloak === "green" && !attack.keepsCloak) attacker.cloak = "red";
  yield* openWindow(game, "attacked", defender, attack);
  if (attack.cancelled) return attack;

  // The board shares the dice, so that every change to them is on show.
  game.board.attacks.push({ attacker: attacker.id, defender: defender.id, attackDice, defenseDice });
  yield* rollAndCompare(game, attack, onRoll);
  if (hasHit(attack.damage)) {
    yield* openWindow(game, "dealDamage", attacker, attack);
    if (isShip(defender)) attack.dealt = yield* sufferDamage(game, defender, attack.damage, "attack", { by: attacker });
  }
  game.board.attacks.pop();

  yield* openWindow(game, "afterAttack", attacker, attack);
  yield* openWindow(game, "afterDefense", defender, attack);
  return attack;
}
