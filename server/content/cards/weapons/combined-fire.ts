import type { Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, labelOf } from "../../../../shared/protocol/pieces.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import { mayAttack, primaryWeaponValue } from "../../../rules/combat/shots.ts";
import type { Weapon } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import { useUpNormalAttack } from "../../../rules/phases/combat.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { gainToken } from "../../../rules/tokens.ts";
import { type Clause, all } from "../vocabulary/clauses.ts";
import { discardThis, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { card, modifies } from "../vocabulary/declare.ts";
import { attackHint } from "../vocabulary/hints.ts";
import { friendsWithin, isInForwardArc } from "../vocabulary/ships.ts";
import { weaponOf } from "../vocabulary/weapons.ts";

const DICE_PER_FOCUSING_SHIP = 2;

function possibleHelpers(context: Context<unknown>): Ship[] {
  return friendsWithin(context, [1, 1]).filter(({ turn }) => !turn.attacked && !turn.holdsFire);
}

/** Each helper gives up its normal attack, and counts as having fired. */
function helpedBy(helpers: readonly Ship[]): Clause {
  return all(discardThis, takeAuxiliaryPower, {
    hint: (context) => helpers.reduce((sum, ship) => sum - Math.max(0.4, attackHint({ ...context, ship }) - 0.6), 0),
    *pay({ game, ship }): Flow {
      for (const helper of helpers.filter(isInPlay)) {
        useUpNormalAttack(helper);
        helper.turn.attacked = true;
        if (helper.cloak === "green") helper.cloak = "red";
        tell(game, helper, `gives up its attack to join that of ${labelOf(ship)}`);
        yield* gainToken(game, helper, "auxiliaryPower");
      }
    },
  });
}

function barrageWith(context: Context<unknown>, helper: Ship): Weapon {
  const { game } = context;
  const barrage = weaponOf(context, {
    arc: "front",
    cost: helpedBy([helper]),
    dice: (printed) => printed + primaryWeaponValue(game, helper),
    canFire: (_, defender: Combatant) => isInForwardArc(helper, defender, [1, 2]) && mayAttack(game, helper, defender),
  });
  return { ...barrage, id: `${barrage.id}:${helper.id}`, name: `${barrage.name} with ${labelOf(helper)}` };
}

export const combinedFire: readonly Source[] = [
  // Barrage of Fire
  card(
    "3087",
    modifies("weapons", (weapons, context) => [
      ...weapons,
      ...possibleHelpers(context).map((helper) => barrageWith(context, helper)),
    ]),
  ),
  // Energy Focusing Ship
  card(
    "energy_focusing_ship_71281",
    modifies("weapons", (weapons, context) => {
      const helpers = possibleHelpers(context);
      const dice = (printed: number): number => printed + DICE_PER_FOCUSING_SHIP * helpers.length;
      return [...weapons, weaponOf(context, { cost: helpedBy(helpers), dice })];
    }),
  ),
].flat();
