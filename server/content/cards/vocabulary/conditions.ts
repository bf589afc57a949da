import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { isCombat } from "../../../rules/combat/attack.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Token } from "../../../rules/timing/moments.ts";
import type { Context } from "../../../rules/timing/source.ts";

type Test<Moment = unknown> = (context: Context<Moment>) => boolean;

export const isCloaked: Test = ({ ship }) => ship.cloak !== "none";
export const isUncloaked: Test = ({ ship }) => ship.cloak === "none";
/** For a card that names the Combat Phase, and so does nothing for an attack outside it. */
export const inCombatPhase: Test = ({ game }) => isCombat(game);
export const isPrimary: Test<Attack> = ({ moment }) => moment.weapon.isPrimary;
export const isAttacker: Test<Attack> = ({ ship, moment }) => moment.attacker === ship;
export const isDefender: Test<Attack> = ({ ship, moment }) => moment.defender === ship;

export function hasToken(token: Token): Test {
  return ({ ship }) => ship[token] > 0;
}

/** The range of the attack. The Cube's attacks from further off count as Range 3. */
export function atRange(nearest: number, furthest = nearest): Test<Attack> {
  return ({ moment }) => moment.range >= nearest && moment.range <= furthest;
}

/** Any maneuver this round, extra ones included. */
export function hasFlown(test: (entry: DialEntry) => boolean): Test {
  return ({ ship }) => ship.turn.flown.some(test);
}

export const hasFlownGreen: Test = hasFlown(({ color }) => color === "green");
