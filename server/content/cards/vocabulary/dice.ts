import { type Face, countFaces } from "../../../../shared/odds/dice.ts";
import type { Die } from "../../../../shared/protocol/board.ts";
import { labelOf } from "../../../../shared/protocol/pieces.ts";
import { choose } from "../../../rules/ask.ts";
import { attackDiceDue, defenseDiceDue, hasHit, uncancelled } from "../../../rules/combat/attack.ts";
import * as dice from "../../../rules/combat/dice-changes.ts";
import type { Attack, Pool } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing } from "./clauses.ts";
import { POINTS_PER_ATTACK_DIE, POINTS_PER_DEFENSE_DIE } from "./hints.ts";

// These work on whichever roll their window is for. Rerolls are hinted above conversions, so that bots reroll first.
const REROLL_FIRST = 2.2;

export const FACE_NAMES: Readonly<Record<Face, string>> = {
  hit: "Hit",
  crit: "Critical",
  doubleHit: "Double Hit",
  evade: "Evade",
  battleStations: "Battle Stations",
  blank: "Blank",
};

type Amount = number | ((context: Context<Attack>) => number);

function amountOf(amount: Amount, context: Context<Attack>): number {
  return typeof amount === "number" ? amount : amount(context);
}

/** A wholly evaded attack leaves the defender nothing to change, and one that missed makes the defense irrelevant. */
export function matters({ ship, moment }: Context<Attack>): boolean {
  if (ship === moment.defender) return hasHit(uncancelled(moment));
  return moment.pool === "attackDice" || hasHit(uncancelled({ ...moment, defenseDice: [] }));
}

/** An opponent's misses are best left alone, and nothing betters an Evade. */
function couldImprove(context: Context<Attack>, among: readonly Die[]): boolean {
  const isOwn = dice.isOwnRoll(context);
  return matters(context) && among.some((die) => (isOwn ? die.face !== "evade" : dice.isUnwelcome(context, die)));
}

export interface RerollTerms {
  readonly most?: Amount;
  readonly face?: Face;
  /** It may take dice that have been rerolled already. */
  readonly again?: boolean;
}

/** The hint and the conditions of a reroll, for a card that carries it out in its own way. */
export function offersReroll(terms: RerollTerms = {}): Clause<Attack> {
  const limit = (context: Context<Attack>): number => amountOf(terms.most ?? Infinity, context);
  return {
    when: (context) => limit(context) > 0 && couldImprove(context, rerollable(context, terms)),
    hint: (context) => {
      const unwelcome = rerollable(context, terms).filter((die) => dice.isUnwelcome(context, die));
      return unwelcome.length === 0 ? -1 : REROLL_FIRST + 0.5 * Math.min(limit(context), unwelcome.length);
    },
  };
}

function rerollable(context: Context<Attack>, { face, again }: RerollTerms): Die[] {
  return dice
    .diceOf(context)
    .filter((die) => (again ? !die.fixed : dice.isRerollable(die)) && (!face || die.face === face));
}

/** The player picks the dice, unless there is nothing to decide. */
export function* pickRerolls(context: Context<Attack>, terms: RerollTerms = {}): Flow<Die[] | null> {
  const [among, most] = [rerollable(context, terms), amountOf(terms.most ?? Infinity, context)];
  if (terms.face === "blank") return among.slice(0, most);
  return yield* most === 1 ? dice.pickDie(context, among, "reroll") : dice.pickDice(context, among, most, "reroll");
}

export function rerolls(terms: RerollTerms = {}): Clause<Attack> {
  return all(
    offersReroll(terms),
    choosing(
      (context) => pickRerolls(context, terms),
      (use) => dice.reroll(use, use.choice),
    ),
  );
}

/** What it is worth to roll all these dice again, good ones included. */
export function wholeRerollHint(rolled: readonly Die[], isMiss: (die: Die) => boolean): number {
  return rolled.filter(isMiss).length > 0.6 * rolled.length ? REROLL_FIRST + 1.5 : -1;
}

/** Every die that may still be rerolled. */
export const rerollsAll: Clause<Attack> = {
  when: (context) => couldImprove(context, rerollable(context, {})),
  hint: (context) => wholeRerollHint(rerollable(context, {}), (die) => dice.isUnwelcome(context, die)),
  resolve: (use) => dice.reroll(use, rerollable(use, {})),
};

export function converts(from: Face, to: Face, most = 1): Clause<Attack> {
  return {
    when: (context) => countFaces(dice.diceOf(context), from) > 0 && matters(context),
    // A Battle Stations token converts whatever is left, so a card's better result should come before it.
    hint: () => (to === "crit" && from === "battleStations" ? 2.1 : 1.5),
    resolve: (use) => dice.convert(use, from, to, most),
  };
}

export function addsResult(face: Face): Clause<Attack> {
  return { when: matters, hint: () => 1.2, resolve: (use) => dice.addResult(use, face) };
}

/** For this one roll, before it is made. */
export function extraDice(count: Amount): Clause<Attack> {
  return {
    hint: (context) =>
      amountOf(count, context) *
      (dice.isOwnRoll(context) ? 1 : -1) *
      (context.moment.pool === "attackDice" ? POINTS_PER_ATTACK_DIE : POINTS_PER_DEFENSE_DIE),
    resolve: (use) => {
      use.moment.makeup[use.moment.pool].extraDice += amountOf(count, use);
    },
  };
}

/** How many dice a roll would have, with `extra` more. */
export function diceToRoll({ game, moment }: Context<Attack>, pool: Pool, extra = 0): number {
  const changed = { ...moment.makeup[pool], extraDice: moment.makeup[pool].extraDice + extra };
  const trial = { ...moment, makeup: { ...moment.makeup, [pool]: changed } };
  return Math.max(0, (pool === "attackDice" ? attackDiceDue : defenseDiceDue)(game, trial));
}

/** Extra dice that are the whole point of an ability, so that it is offered only if they would be rolled. */
export function addsDice(count: Amount): Clause<Attack> {
  return {
    ...extraDice(count),
    when: (context) => {
      const { pool } = context.moment;
      return matters(context) && diceToRoll(context, pool, amountOf(count, context)) > diceToRoll(context, pool);
    },
  };
}

function unsetDice(context: Context<Attack>): number {
  const { pool, makeup } = context.moment;
  return diceToRoll(context, pool) - makeup[pool].presets.length;
}

/** Before the roll, sets dice to this face, or else to faces that the player picks. */
export function setsDice(count: number, face?: Face): Clause<Attack> {
  return {
    when: (context) => unsetDice(context) > 0 && matters(context),
    hint: () => 0.7 * count,
    *resolve(use): Flow {
      const { ship, moment } = use;
      const faces: Face[] =
        moment.pool === "attackDice"
          ? ["crit", "hit", "battleStations", "blank"]
          : ["evade", "battleStations", "blank"];
      const options = (face ? [face] : faces).map((id) => ({ id, label: FACE_NAMES[id] }));
      for (let left = Math.min(count, unsetDice(use)); left > 0; left--) {
        const chosen = yield* choose({
          seat: ship.seat,
          topic: "detail",
          ship: ship.id,
          text: `${labelOf(ship)}: set a die to`,
          options,
        });
        moment.makeup[moment.pool].presets.push(chosen as Face);
      }
    },
  };
}
