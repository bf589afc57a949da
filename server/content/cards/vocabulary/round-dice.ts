import type { Combatant } from "../../../../shared/protocol/board.ts";
import { isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { choose } from "../../../rules/ask.ts";
import type { Attack, Pool } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, does, evenIfDestroyed, silently, when } from "./clauses.ts";
import { type Part, combine, must } from "./declare.ts";
import { type LingeringEffect, addEffect, effect, endEffect, gains, signed, thisEffect } from "./effects.ts";
import { diceHint } from "./hints.ts";
import { type AttackTest, opposingDice, ownDice } from "./standing-dice.ts";

export interface DiceTerms {
  /** It applies to every roll this round. Otherwise it is a total for the round. */
  readonly eachRoll?: boolean;
  readonly primaryOnly?: boolean;
  /** It applies only against this ship. */
  readonly against?: Combatant;
}

interface Kind {
  readonly pool: Pool;
  /** It is on the dice rolled against the ship that holds it. */
  readonly isOpposing: boolean;
  readonly eachRoll: boolean;
  readonly primaryOnly: boolean;
}

function idOf({ pool, isOpposing, eachRoll, primaryOnly }: Kind): string {
  return [isOpposing ? "opposing" : "own", pool, eachRoll ? "each" : "total", primaryOnly ? "primary" : "any"].join(
    "-",
  );
}

/** A bonus is spent but for what was held back, and a penalty but for what the roll was too small to take. */
function useUp(context: Context<Attack>, pool: Pool): void {
  const total = thisEffect(context);
  const makeup = context.moment.makeup[pool];
  const field = total.count > 0 ? "heldBack" : "shortfall";
  const left = Math.min(Math.abs(total.count), makeup[field]);
  makeup[field] -= left;
  if (left === 0) return endEffect(context);
  total.name = total.name.replace(signed(total.count), signed(Math.sign(total.count) * left));
  total.count = Math.sign(total.count) * left;
}

export const mayAttackAgain: AttackTest = ({ game, ship, moment }) =>
  modified(game, "mayAttackAgain", ship, null, !!moment.weapon.isExtra);

function* holdSomeBack(context: Context<Attack>): Flow {
  const { ship, moment } = context;
  const { count } = thisEffect(context);
  const options = Array.from({ length: count + 1 }, (_, kept) => ({
    id: `${count - kept}`,
    label: `Use ${count - kept} now`,
  }));
  const text = `${labelOf(ship)}: how many of its ${count} bonus dice for the round?`;
  const kept = count - Number(yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options }));
  moment.makeup.attackDice.extraDice -= kept;
  moment.makeup.attackDice.heldBack += kept;
}

function rulesOf(kind: Kind, id = idOf(kind), test?: AttackTest): LingeringEffect {
  const { pool, isOpposing, eachRoll, primaryOnly } = kind;
  const applies = (context: Context<Attack>): boolean => {
    const { attacker, defender, weapon } = context.moment;
    const { target } = thisEffect(context);
    if ((pool === "defenseDice" && weapon.noDefense) || test?.(context) === false) return false;
    return (!primaryOnly || weapon.isPrimary) && (target === "" || target === attacker.id || target === defender.id);
  };
  const parts: Part[] = [(isOpposing ? opposingDice : ownDice)(pool, (context) => thisEffect(context).count, applies)];
  const isAttacker = (pool === "attackDice") !== isOpposing;
  if (!eachRoll) {
    const window = isAttacker ? "opposeDefenseDice" : "modifyDefenseDice";
    parts.push(
      must(
        window,
        silently,
        evenIfDestroyed,
        when(applies),
        does((use) => useUp(use, pool)),
      ),
    );
  }
  if (!eachRoll && isAttacker && !isOpposing) {
    const isWorthDividing = (context: Context<Attack>): boolean =>
      thisEffect(context).count > 0 && mayAttackAgain(context);
    parts.push(must("rollAttackDice", silently, when(applies), when(isWorthDividing), does(holdSomeBack)));
  }
  return effect(id, "", ...parts);
}

const KINDS: readonly Kind[] = (["attackDice", "defenseDice"] as const).flatMap((pool) =>
  [false, true].flatMap((eachRoll) => [
    { pool, eachRoll, isOpposing: false, primaryOnly: false },
    { pool, eachRoll, isOpposing: true, primaryOnly: false },
    ...(pool === "attackDice" ? [{ pool, eachRoll, isOpposing: false, primaryOnly: true }] : []),
  ]),
);

export const roundDiceRules: Part = combine(...KINDS.map((kind) => rulesOf(kind)));

/** A total of attack dice for the round that only some attacks can use. List it among its card's parts. */
export function limitedBonus(id: string, count: number, limit: string, test: AttackTest): Part & { gain: Clause } {
  const rules = rulesOf({ pool: "attackDice", isOpposing: false, eachRoll: false, primaryOnly: false }, id, test);
  const name = `${signed(count)} attack ${count === 1 ? "die" : "dice"} ${limit} this round`;
  return { brings: rules.brings, gain: gains(rules, { count, name }) };
}

/** Changes a ship's dice this round. What is done to the Cube's dice holds only between it and the card's ship. */
export function changeDice(
  { game, ship }: Context<unknown>,
  whose: Combatant,
  pool: Pool,
  count: number,
  terms: DiceTerms = {},
): void {
  const { eachRoll = false, primaryOnly = false, against } = terms;
  const isOpposing = !isShip(whose);
  const dice = `${primaryOnly ? "primary " : ""}${pool === "attackDice" ? "attack" : "defense"} ${Math.abs(count) === 1 ? "die" : "dice"}`;
  const other = isOpposing ? whose : against;
  const name = `${signed(count)} ${dice}${other ? ` ${isOpposing ? "for" : "against"} ${labelOf(other)}` : ""} ${eachRoll ? "on each roll " : ""}this round`;
  const id = idOf({ pool, isOpposing, eachRoll, primaryOnly });
  if (count !== 0) addEffect(game, isShip(whose) ? whose : ship, { id, name }, { count, target: other?.id ?? "" });
}

/** The ship's own dice this round. */
export function diceThisRound(pool: Pool, count: number, terms?: DiceTerms): Clause {
  return {
    hint: (context) => diceHint(context, pool, count),
    resolve: (use) => changeDice(use, use.ship, pool, count, terms),
  };
}
