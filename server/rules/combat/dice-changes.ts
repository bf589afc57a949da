import type { Face } from "../../../shared/odds/dice.ts";
import { labelOf } from "../../../shared/protocol/pieces.ts";
import type { DicePrompt } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { ask } from "../ask.ts";
import { roll } from "../chance.ts";
import type { Flow } from "../game.ts";
import type { Attack } from "../timing/moments.ts";
import type { Context } from "../timing/source.ts";

export type Pool = DicePrompt["pool"];

function announce({ game, ship, moment }: Context<Attack>, pool: Pool): void {
  game.emit({ type: "diceChanged", ship: ship.id, pool, faces: moment[pool].map(({ face }) => face) });
}

export function convertAll(context: Context<Attack>, pool: Pool, from: Face, to: Face): void {
  for (const die of context.moment[pool]) if (die.face === from) die.face = to;
  announce(context, pool);
}

/** An added result is no die, so it cannot be rerolled. */
export function addResult(context: Context<Attack>, pool: Pool, face: Face): void {
  context.moment[pool].push({ face, rerolled: true });
  announce(context, pool);
}

/** No die is rerolled twice. */
export function rerollable(attack: Attack, pool: Pool): number[] {
  return attack[pool].flatMap((die, index) => (die.rerolled ? [] : [index]));
}

/** Suggests the dice that show nothing of use. Choosing none backs out. */
export function* pickDiceToReroll({ ship, moment }: Context<Attack>, pool: Pool): Flow<readonly number[] | null> {
  const selectable = rerollable(moment, pool);
  const isWasted = (face: Face | undefined): boolean =>
    face === "blank" || (face === "battleStations" && ship.battleStations === 0);
  const dice = yield* ask({
    kind: "dice",
    seat: ship.seat,
    ship: ship.id,
    text: `${labelOf(ship)}: choose the dice to reroll`,
    pool,
    selectable,
    default: selectable.filter((index) => isWasted(moment[pool][index]?.face)),
  });
  return dice.length === 0 ? null : dice;
}

export function* reroll(context: Context<Attack>, pool: Pool, dice: readonly number[]): Flow {
  const { game, moment } = context;
  const [roller, die] =
    pool === "attackDice" ? [moment.attacker, "attack" as const] : [moment.defender, "defense" as const];
  const faces = yield* roll(game, roller, { die, count: dice.length, reason: "reroll" });
  for (const [order, index] of dice.toSorted((a, b) => a - b).entries()) {
    moment[pool][index] = { face: required(faces[order], "die"), rerolled: true };
  }
  announce(context, pool);
}
