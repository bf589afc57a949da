import { weaponsOf } from "../../../rules/combat/shots.ts";
import type { Attack, Weapon } from "../../../rules/combat/types.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { effect, gains } from "../vocabulary/effects.ts";
import { followedBy } from "../vocabulary/extra-attacks.ts";
import { POINTS_PER_ATTACK_DIE, diceHint } from "../vocabulary/hints.ts";
import { rollsNoDefense } from "../vocabulary/round-effects.ts";
import { isInForwardArc } from "../vocabulary/ships.ts";
import { ownDice } from "../vocabulary/standing-dice.ts";
import { dealsNoDamage, isTorpedo, weapon, weaponOf } from "../vocabulary/weapons.ts";

function isFirstOfPair({ moment }: Context<Attack>): boolean {
  return !moment.weapon.isRepeat;
}

function repeated(each: Weapon): Weapon {
  return { ...each, isRepeat: true };
}

function isNormalPrimary({ moment: { weapon: fired } }: Context<Attack>): boolean {
  return fired.isPrimary && !fired.isExtra;
}

const twoPrimaryAttacks = effect(
  "twoPrimaryAttacks",
  "two primary attacks this round, at -1 die each",
  ownDice("attackDice", -1, isNormalPrimary),
  followedBy(
    ({ game, ship }) =>
      weaponsOf(game, ship)
        .filter(({ isPrimary }) => isPrimary)
        .map(repeated),
    (context) => isNormalPrimary(context) && isFirstOfPair(context),
  ),
);

export const repeatedAttacks: readonly Source[] = [
  // Once More Unto The Breach
  card(
    "3072",
    twoPrimaryAttacks,
    action(
      discardThis,
      gains(twoPrimaryAttacks),
      rollsNoDefense,
      worth((context) => diceHint(context, "attackDice", context.ship.weapon - 1)),
    ),
  ),
  // Missile Launchers
  card(
    "3063",
    weapon(
      { arc: "front", cost: disableThis, hint: 2 * POINTS_PER_ATTACK_DIE },
      followedBy((context) => [{ ...repeated(weaponOf(context, { arc: "front" })), isForced: true }], isFirstOfPair),
    ),
  ),
  // Energy Dissipator
  card(
    "3059",
    weapon(
      { cost: disableThis, hint: -3 * POINTS_PER_ATTACK_DIE },
      dealsNoDamage,
      followedBy(({ game, ship, copy, moment }) =>
        moment.hit ? weaponsOf(game, ship).filter((other) => other.copy !== copy) : [],
      ),
    ),
  ),
  // Secondary Torpedo Launcher
  card(
    "3136",
    weapon({ needsLock: true, cost: discardThis, hint: -0.5 }),
    followedBy(
      (context) => [repeated(weaponOf(context, { arc: "front", cost: discardThis, dice: (printed) => printed - 1 }))],
      (context) => {
        const { ship, copy, moment } = context;
        const isAnotherTorpedo = isTorpedo(moment.weapon.copy) && moment.weapon.copy !== copy;
        return isAnotherTorpedo && isFirstOfPair(context) && isInForwardArc(ship, moment.defender);
      },
    ),
  ),
].flat();
