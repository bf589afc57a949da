import { type Face, countFaces } from "../../../../shared/odds/dice.ts";
import type { Die } from "../../../../shared/protocol/board.ts";
import { labelOf } from "../../../../shared/protocol/pieces.ts";
import { choose } from "../../../rules/ask.ts";
import { attackDiceDue, defenseDiceDue, hasHit, uncancelled } from "../../../rules/combat/attack.ts";
import * as dice from "../../../rules/combat/dice-changes.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, all, choosing } from "./clauses.ts";
import { POINTS_PER_ATTACK_DIE } from "./hints.ts";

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

/** Once an attack has been wholly evaded, nothing is left for the defender to change. */
function matters({ ship, moment }: Context<Attack>): boolean {
  return ship !== moment.defender || hasHit(uncancelled(moment));
}

export interface RerollTerms {
  readonly most?: Amount;
  readonly face?: Face;
  /** It may take dice that have been rerolled already. */
  readonly again?: boolean;
}

/** The player picks the dice, unless they all show one useless face and there is nothing to decide. */
export function rerolls({ most = Infinity, face, again }: RerollTerms = {}): Clause<Attack> {
  const limit = (context: Context<Attack>): number => (typeof most === "number" ? most : most(context));
  const among = (context: Context<Attack>): Die[] =>
    dice.diceOf(context).filter((die) => (again ? !die.fixed : dice.isRerollable(die)) && (!face || die.face === face));
  function* pick(context: Context<Attack>): Flow<Die[] | null> {
    const isPlain = face === "blank" || (face !== undefined && limit(context) === 1);
    return isPlain
      ? among(context).slice(0, limit(context))
      : yield* dice.pickDice(context, among(context), limit(context), "reroll");
  }
  return all(
    choosing(pick, (use) => dice.reroll(use, use.choice)),
    {
      when: (context) => limit(context) > 0 && among(context).length > 0 && matters(context),
      hint: (context) => {
        const wanted = Math.min(limit(context), among(context).filter((die) => dice.isUnwelcome(context, die)).length);
        return wanted === 0 ? -1 : REROLL_FIRST + 0.5 * wanted;
      },
    },
  );
}

/** The whole roll, good dice and all. */
export const rerollsAll: Clause<Attack> = {
  when: (context) => dice.diceOf(context).some(dice.isRerollable) && matters(context),
  hint: (context) => {
    const rolled = dice.diceOf(context).filter(dice.isRerollable);
    return rolled.filter((die) => dice.isUnwelcome(context, die)).length > 0.6 * rolled.length
      ? REROLL_FIRST + 1.5
      : -1;
  },
  resolve: (use) => dice.reroll(use, dice.diceOf(use).filter(dice.isRerollable)),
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
export function extraDice(count: number): Clause<Attack> {
  return {
    hint: ({ ship, moment }) => {
      const isOwn = ship === (moment.pool === "attackDice" ? moment.attacker : moment.defender);
      return (isOwn ? count : -count) * POINTS_PER_ATTACK_DIE;
    },
    resolve: ({ moment }) => {
      moment.makeup[moment.pool].extraDice += count;
    },
  };
}

function unsetDice({ game, moment }: Context<Attack>): number {
  return (
    (moment.pool === "attackDice" ? attackDiceDue : defenseDiceDue)(game, moment) -
    moment.makeup[moment.pool].presets.length
  );
}

/** Before the roll, sets dice to this face, or else to faces that the player picks. */
export function setsDice(count: number, face?: Face): Clause<Attack> {
  return {
    when: (context) => unsetDice(context) > 0,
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
