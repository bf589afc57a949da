import type { Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, labelOf } from "../../../../shared/protocol/pieces.ts";
import type { Option } from "../../../../shared/protocol/prompts.ts";
import { choose } from "../../../rules/ask.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import * as tokens from "../../../rules/tokens.ts";
import { type Clause, all, does, when, worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis, dronesOf, losesOne, removeDrones } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { offerAction } from "../vocabulary/free-actions.ts";
import { drawsFire } from "../vocabulary/hints.ts";
import { type Victims, harmHint, isExposed, shipsAt } from "../vocabulary/raids.ts";
import { aimAt, isEnemy, isInForwardArc, onTargetShip, readyCardsOn, targetOf } from "../vocabulary/ships.ts";
import { BOARDING_PARTY, isWorthBoarding } from "./boarding.ts";
import { rollFor } from "./roll.ts";

const POINTS_PER_SHIELD = 0.4;
const POINTS_PER_CLOAK = 0.3;
const DRONES_FOR_CLOAK = 2;

export function stripShields(game: Game, victim: Ship, most?: number): void {
  const count = isInPlay(victim) ? tokens.disableShields(victim, most) : 0;
  if (count > 0) tell(game, victim, `has ${count} ${count === 1 ? "shield" : "shields"} disabled`);
}

function exposeCloak(game: Game, victim: Ship): void {
  if (victim.cloak !== "green" || !isInPlay(victim)) return;
  victim.cloak = "red";
  tell(game, victim, "has its cloak token turned red");
}

const hasShields = ({ shields }: Ship): boolean => shields > 0;
const hasGreenCloak = ({ cloak }: Ship): boolean => cloak === "green";

/** `expected` is how many shields it takes on average. They matter only to a ship that the Cube will fire at. */
function weakens(
  victims: Victims,
  expected: number,
  resolve: (use: Context<unknown>, victim: Ship) => Flow | void,
): Clause {
  const hint = (context: Aimed<unknown>): number => {
    const ship = targetOf(context) as Ship;
    const shields = drawsFire({ game: context.game, ship }) ? Math.min(expected, ship.shields) : 0;
    return harmHint(context, shields * POINTS_PER_SHIELD + (hasGreenCloak(ship) ? POINTS_PER_CLOAK : 0));
  };
  return all(aimAt(victims), worth(hint), onTargetShip(resolve));
}

function neghvarTargets(context: Context<unknown>): Ship[] {
  const { ship } = context;
  const hasBoarders = readyCardsOn(ship, "crew").some(({ id }) => id === BOARDING_PARTY);
  const isUseful = (other: Ship): boolean =>
    hasShields(other) || (hasBoarders && isExposed(other) && isWorthBoarding(other));
  return shipsAt([1, 2], (other) => isInForwardArc(ship, other, [1, 2]) && isUseful(other))(context);
}

function codeUses(ship: Ship, victim: Ship): Option[] {
  const most = Math.min(3, dronesOf(ship), victim.shields);
  const uses = Array.from({ length: most }, (_, fewer) => most - fewer).map((count) => ({
    id: `${count}`,
    label: `Spend ${count} to disable ${count} of its shields`,
  }));
  if (hasGreenCloak(victim) && dronesOf(ship) >= DRONES_FOR_CLOAK) {
    uses.push({ id: "cloak", label: `Spend ${DRONES_FOR_CLOAK} to turn its cloak token red` });
  }
  return uses;
}

function* useCodes({ game, ship }: Context<unknown>, victim: Ship): Flow {
  const options = codeUses(ship, victim);
  if (options.length === 0) return;
  const text = `${labelOf(ship)}: how many drones against ${labelOf(victim)}?`;
  const use = yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options });
  if (!isInPlay(ship) || !isInPlay(victim)) return;
  removeDrones(ship, use === "cloak" ? DRONES_FOR_CLOAK : Number(use));
  if (use === "cloak") exposeCloak(game, victim);
  else stripShields(game, victim, Number(use));
}

const cloakedShips = shipsAt([1, 3], hasGreenCloak);

export const shieldCards: readonly Source[] = [
  // I.K.S. Negh'var
  card(
    "1017",
    action(
      weakens(neghvarTargets, 1.1, function* (use, victim): Flow {
        stripShields(use.game, victim, (yield* rollFor(use, "attack", 3)).hit);
      }),
      does(function* ({ game, ship }): Flow {
        yield* offerAction(game, ship, ({ id }) => id === BOARDING_PARTY);
      }),
    ),
  ),
  // Noah Lessing
  card(
    "noah_lessing_71276",
    action(
      disableThis,
      losesOne("disable", ["tech"]),
      weakens(shipsAt([1, 2], hasShields), 1, ({ game }, victim) => stripShields(game, victim, 1)),
    ),
  ),
  // Muroc
  card(
    "muroc_71446",
    action(
      discardThis,
      weakens(
        shipsAt([1, 2], (other) => hasShields(other) || hasGreenCloak(other)),
        1,
        function* (use, victim): Flow {
          const { hit, crit } = yield* rollFor(use, "attack", 2);
          stripShields(use.game, victim, hit + crit);
          if (hit > 0) exposeCloak(use.game, victim);
        },
      ),
    ),
  ),
  // Assimilated Access Codes
  card(
    "assimilated_access_codes_71444",
    action(
      discardThis,
      worth(-0.3),
      weakens((context) => shipsAt([2, 3], (other) => codeUses(context.ship, other).length > 0)(context), 3, useCodes),
    ),
  ),
  // Data
  card(
    "2043",
    action(
      when((context) => cloakedShips(context).length > 0),
      losesOne("disable", ["crew"]),
      losesOne("disable", ["weapon"]),
      worth((context) =>
        cloakedShips(context).reduce((sum, other) => sum + (isEnemy(context.ship, other) ? POINTS_PER_CLOAK : -1), 0),
      ),
      does((use) => {
        for (const other of cloakedShips(use)) exposeCloak(use.game, other);
      }),
    ),
  ),
].flat();
