import type { Face } from "../../../shared/odds/dice.ts";
import type { Combatant, Die, Ship } from "../../../shared/protocol/board.ts";
import { labelOf } from "../../../shared/protocol/pieces.ts";
import { ask } from "../ask.ts";
import { roll } from "../chance.ts";
import type { Flow, Game } from "../game.ts";
import type { Context } from "../timing/source.ts";
import type { Attack } from "./types.ts";

// Each of these works on the roll that is being modified.

export function diceOf({ moment }: Context<Attack>): Die[] {
  return moment[moment.pool];
}

export function isOwnRoll({ ship, moment }: Context<Attack>): boolean {
  return ship === (moment.pool === "attackDice" ? moment.attacker : moment.defender);
}

export function announcePool(game: Game, by: Combatant, attack: Attack): void {
  const { pool } = attack;
  game.emit({ type: "diceChanged", ship: by.id, pool, faces: attack[pool].map(({ face }) => face) });
}

export function announceDice({ game, ship, moment }: Context<Attack>): void {
  announcePool(game, ship, moment);
}

/** It takes first the dice that no reroll could improve. */
export function convert(context: Context<Attack>, from: Face, to: Face, most = Infinity): void {
  const showing = diceOf(context).filter(({ face }) => face === from);
  showing.sort((a, b) => Number(isRerollable(a)) - Number(isRerollable(b)));
  for (const die of showing.slice(0, most)) die.face = to;
  announceDice(context);
}

/** An added result is no die, so it cannot be rerolled. */
export function addResult(context: Context<Attack>, face: Face): void {
  const die = context.moment.pool === "attackDice" ? "attack" : "defense";
  diceOf(context).push({ face, die, rerolled: false, fixed: true });
  announceDice(context);
}

/** No die is rerolled twice, unless a card allows it. */
export function isRerollable({ rerolled, fixed }: Die): boolean {
  return !rerolled && !fixed;
}

/** A die of the ship's own that will come to nothing as things stand. */
export function isMiss({ battleStations }: Ship, { face }: Die): boolean {
  return face === "blank" || (face === "battleStations" && battleStations === 0);
}

/** Would the ship be glad to see this die roll again? */
export function isUnwelcome(context: Context<Attack>, die: Die): boolean {
  return isOwnRoll(context) ? isMiss(context.ship, die) : die.face !== "blank" && die.face !== "battleStations";
}

const MOST_UNWELCOME_FIRST: readonly Face[] = ["doubleHit", "crit", "hit", "evade", "blank", "battleStations"];

/** Suggests the unwelcome dice, the worst first. Choosing none backs out. */
export function* pickDice(
  context: Context<Attack>,
  among: readonly Die[],
  most: number,
  purpose: string,
): Flow<Die[] | null> {
  const { ship, moment } = context;
  const dice = diceOf(context);
  const suggested = among
    .filter((die) => isUnwelcome(context, die))
    .sort((a, b) => MOST_UNWELCOME_FIRST.indexOf(a.face) - MOST_UNWELCOME_FIRST.indexOf(b.face));
  const chosen = yield* ask({
    kind: "dice",
    seat: ship.seat,
    ship: ship.id,
    text: `${labelOf(ship)}: choose ${most === 1 ? "a die" : most < among.length ? `up to ${most} dice` : "the dice"} to ${purpose}`,
    pool: moment.pool,
    selectable: among.map((die) => dice.indexOf(die)),
    most: Math.min(most, among.length),
    default: suggested.slice(0, most).map((die) => dice.indexOf(die)),
  });
  return chosen.length === 0 ? null : dice.filter((_, index) => chosen.includes(index));
}

/** One die, asking only if they differ. */
export function* pickDie(context: Context<Attack>, among: readonly Die[], purpose: string): Flow<Die[] | null> {
  const kinds = new Set(among.map(({ face, die }) => `${face} ${die}`));
  return kinds.size === 1 ? among.slice(0, 1) : yield* pickDice(context, among, 1, purpose);
}

export function* reroll(context: Context<Attack>, dice: Die[]): Flow {
  const { game, moment } = context;
  yield* roll(game, moment.pool === "attackDice" ? moment.attacker : moment.defender, dice, "reroll");
  announceDice(context);
}
