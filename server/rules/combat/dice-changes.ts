import type { Face } from "../../../shared/odds/dice.ts";
import type { Die } from "../../../shared/protocol/board.ts";
import { labelOf } from "../../../shared/protocol/pieces.ts";
import { ask } from "../ask.ts";
import { roll } from "../chance.ts";
import type { Flow } from "../game.ts";
import type { Context } from "../timing/source.ts";
import type { Attack } from "./types.ts";

// Each of these works on the roll that is being modified.

export function diceOf({ moment }: Context<Attack>): Die[] {
  return moment[moment.pool];
}

export function announceDice(context: Context<Attack>): void {
  const { game, ship, moment } = context;
  game.emit({ type: "diceChanged", ship: ship.id, pool: moment.pool, faces: diceOf(context).map(({ face }) => face) });
}

export function convert(context: Context<Attack>, from: Face, to: Face, most = Infinity): void {
  for (const die of diceOf(context)
    .filter(({ face }) => face === from)
    .slice(0, most))
    die.face = to;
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

/** Would the ship be glad to see this die roll again? */
export function isUnwelcome({ ship, moment }: Context<Attack>, { face }: Die): boolean {
  const isOwnRoll = ship === (moment.pool === "attackDice" ? moment.attacker : moment.defender);
  if (!isOwnRoll) return face !== "blank" && face !== "battleStations";
  return face === "blank" || (face === "battleStations" && ship.battleStations === 0);
}

/** Suggests the unwelcome dice, Criticals first. Choosing none backs out. */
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
    .sort((a, b) => Number(b.face === "crit") - Number(a.face === "crit"));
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

export function* reroll(context: Context<Attack>, dice: Die[]): Flow {
  const { game, moment } = context;
  yield* roll(game, moment.pool === "attackDice" ? moment.attacker : moment.defender, dice, "reroll");
  announceDice(context);
}
