import { cardById } from "../../../../shared/catalog/cards.ts";
import type { UpgradeCard } from "../../../../shared/catalog/types.ts";
import type { Arc } from "../../../../shared/geometry/measure.ts";
import type { Combatant, Copy, Ship } from "../../../../shared/protocol/board.ts";
import { required } from "../../../../shared/required.ts";
import type { Attack, Weapon } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import { NONE, modified } from "../../../rules/timing/modifiers.ts";
import { isCard } from "../../../rules/timing/offers.ts";
import type { AnyAbility, AnyModifier, Context } from "../../../rules/timing/source.ts";
import { spendToken } from "../../../rules/tokens.ts";
import { type Clause, does } from "./clauses.ts";
import { type Part, combine, modifies, must } from "./declare.ts";
import { thisCard } from "./ships.ts";

export interface WeaponTerms extends Partial<
  Pick<Weapon, "name" | "isPrimary" | "noDefense" | "noTokens" | "ranges" | "hint">
> {
  /** A weapon that names no arc fires forward, or all round from a 360° ship. */
  readonly arc?: "front" | "frontOrRear" | "rear" | "any";
  /** It needs a lock on the target, and spends it. */
  readonly needsLock?: boolean;
  readonly cost?: Clause;
  /** By default, the card's printed dice. */
  readonly dice?: (printed: number, context: Context<unknown>) => number;
  readonly canFire?: (context: Context<unknown>, defender: Combatant) => boolean;
}

/** A weapon upgrade with torpedoes in its name; or only those of one sort. */
export function isTorpedo(copy: Copy | undefined, sort: "Photon" | "Plasma" | "" = ""): boolean {
  return copy !== undefined && isCard(copy) && copy.type === "weapon" && copy.name.includes(`${sort} Torpedo`);
}

/** A weapon upgrade's Attack, rather than a primary attack or one that some other card makes. */
export function isSecondary({ copy }: Weapon): boolean {
  return copy !== undefined && isCard(copy) && copy.type === "weapon";
}

export function arcsOf(ship: Ship, arc: WeaponTerms["arc"]): Arc[] {
  if (arc === undefined || arc === "any") return [arc ? 360 : ship.arc];
  const front = ship.arc !== 360 && arc !== "rear" ? [ship.arc] : [];
  return ship.rearArc && arc !== "front" ? [...front, "rear"] : front;
}

export function weaponOf(context: Context<unknown>, terms: WeaponTerms): Weapon {
  const { game, ship, copy, subject, moment } = context;
  const { id, name } = thisCard(context);
  const { dice = 0, range } = cardById(id) as UpgradeCard;
  const [nearest = 1, furthest = nearest] = range ?? NONE;
  const needsLock = (): boolean => modified(game, "needsLock", ship, made, terms.needsLock ?? false);
  const made: Weapon = {
    id,
    name: terms.name ?? name,
    copy,
    dice: terms.dice?.(dice, context) ?? dice,
    arcs: arcsOf(ship, terms.arc),
    ranges: terms.ranges ?? [1, 2, 3].filter((band) => band >= nearest && band <= furthest),
    isPrimary: terms.isPrimary ?? false,
    noDefense: terms.noDefense,
    noTokens: terms.noTokens,
    spendsLock: needsLock,
    hint: (terms.hint ?? 0) + (terms.cost?.hint?.({ ...context, target: "" }) ?? 0),
    canFire: (defender) =>
      (ship.lock === defender.id || !needsLock()) &&
      terms.cost?.when?.(context) !== false &&
      terms.canFire?.(context, defender) !== false,
    *pay({ id: target }): Flow {
      if (needsLock()) yield* spendToken(game, ship, "lock", copy);
      yield* terms.cost?.pay?.({ game, ship, copy, subject, moment, target }) ?? NONE;
    },
  };
  return made;
}

function isFiredWith({ copy, moment }: Context<unknown>): boolean {
  return required((moment as Attack).weapon, "attack").copy === copy;
}

/** Parts that apply only to attacks with this card, even though firing it has disabled or discarded it. */
export function whenFired(...parts: readonly Part[]): Part {
  const { abilities = NONE, modifiers = NONE, brings } = combine(...parts);
  return {
    brings,
    abilities: abilities.map((each) => {
      const when = (context: Context<never>): boolean =>
        isFiredWith(context) && each.when?.(context as never) !== false;
      return { ...each, frequency: each.frequency ?? "oncePerWindow", anyState: true, when } as AnyAbility;
    }),
    modifiers: modifiers.map((each) => {
      const apply = (value: never, context: Context<never>): unknown =>
        isFiredWith(context) ? each.apply(value, context as never) : value;
      return { ...each, anyState: true, apply } as AnyModifier;
    }),
  };
}

/** A card's Attack: another way to fire, and what happens in the attacks made with it. */
export function weapon(terms: WeaponTerms, ...parts: readonly Part[]): Part {
  return combine(
    modifies("weapons", (weapons, context) => [...weapons, weaponOf(context, terms)]),
    whenFired(...parts),
  );
}

/** The attack still hits. */
export const dealsNoDamage: Part = must(
  "attackHits",
  does(({ moment }) => {
    moment.damage = { hits: 0, crits: 0 };
  }),
);
