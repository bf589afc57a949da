import type { Combatant } from "../../../../shared/protocol/board.ts";
import { type Shot, fireShot, shotsOf } from "../../../rules/combat/shots.ts";
import type { Attack, Weapon } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import { NONE } from "../../../rules/timing/modifiers.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, all, silently, when, worth } from "./clauses.ts";
import { type Part, combine, modifies, must } from "./declare.ts";
import { effect, endsEffect, gains } from "./effects.ts";
import { POINTS_PER_ATTACK_DIE } from "./hints.ts";
import { aimAt, onTarget, thisCard } from "./ships.ts";
import { type WeaponTerms, arcsOf } from "./weapons.ts";

const moreToCome = effect(
  "moreToCome",
  "a further attack may follow",
  modifies("mayAttackAgain", () => true),
  must("afterAttack", silently, endsEffect),
);

/** After an attack that passes the test, the ship may attack the same ship again with one of these weapons. */
export function followedBy(
  weapons: (context: Context<Attack>) => readonly Weapon[],
  leadsOn = (_context: Context<Attack>): boolean => true,
): Part {
  return combine(
    moreToCome,
    must("attackDeclared", silently, when(leadsOn), gains(moreToCome)),
    modifies("followUps", (others, context) => (leadsOn(context) ? [...others, ...weapons(context)] : others)),
  );
}

/** An attack that a card makes by its text, with no Attack header. */
export interface Strike extends Pick<Weapon, "dice" | "ranges" | "noDefense"> {
  readonly arc: WeaponTerms["arc"];
}

/** It is extra to the ship's normal attack, and gets no range bonus. */
export function strikeShots({ game, ship }: Context<unknown>, name: string, { arc, ...terms }: Strike): Shot[] {
  return shotsOf(game, ship, [
    { ...terms, id: "strike", name, arcs: arcsOf(ship, arc), isPrimary: false, isExtra: true },
  ]);
}

/** Offered against each ship that it could attack. */
export function strikes(strike: Strike, then?: (context: Context<Attack>) => Flow | void): Clause {
  const shots = (context: Context<unknown>): Shot[] => strikeShots(context, thisCard(context).name, strike);
  return all(
    aimAt((context): Combatant[] => shots(context).map(({ defender }) => defender)),
    worth(strike.dice * POINTS_PER_ATTACK_DIE),
    onTarget(function* (use, target): Flow {
      const shot = shots(use).find(({ defender }) => defender === target);
      if (!shot || use.ship.status !== "active") return;
      const moment = yield* fireShot(use.game, use.ship, shot);
      yield* then?.({ ...use, moment }) ?? NONE;
    }),
  );
}
