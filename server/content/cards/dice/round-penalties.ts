import { countFaces } from "../../../../shared/odds/dice.ts";
import type { Combatant } from "../../../../shared/protocol/board.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { newDice, roll } from "../../../rules/chance.ts";
import type { Pool } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { gainToken } from "../../../rules/tokens.ts";
import { type Clause, all, does, when, worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis } from "../vocabulary/costs.ts";
import { action, card, startsWithTokens } from "../vocabulary/declare.ts";
import { addEffect, effect, thisEffect } from "../vocabulary/effects.ts";
import { diceHint } from "../vocabulary/hints.ts";
import { type DiceTerms, changeDice, diceThisRound } from "../vocabulary/round-dice.ts";
import {
  type Ranges,
  aimAt,
  isEnemy,
  isInForwardArc,
  onTarget,
  onTargetShip,
  shipsWithin,
  targetOf,
  thisCard,
} from "../vocabulary/ships.ts";
import { type AttackTest, opposingDice } from "../vocabulary/standing-dice.ts";
import { endsWithAttack } from "./clauses.ts";
import { RIVALRY, piercingHint, shelterHint } from "./hints.ts";

function penaltyHint(context: Aimed<unknown>, pool: Pool, count: number): number {
  const target = targetOf(context);
  if (!isShip(target)) return pool === "attackDice" ? shelterHint(context, count) : piercingHint(context);
  return isEnemy(context.ship, target) ? RIVALRY * diceHint({ ...context, ship: target }, pool, count) : -1;
}

function targetLoses(pool: Pool, count: number, terms?: DiceTerms): Clause {
  return all(
    worth((context) => penaltyHint(context, pool, count)),
    onTarget((use, target) => changeDice(use, target, pool, -count, terms)),
  );
}

/** For a penalty that counts only in attacks between the target and the ship, which a rival never is part of. */
function aimAtCube(ranges: Ranges): Clause {
  return aimAt((context) => shipsWithin(context, ranges).filter((other) => !isShip(other)));
}

const spendMissionToken: Clause = {
  when: (context) => thisCard(context).tokens > 0,
  pay: (context) => {
    thisCard(context).tokens--;
  },
};

const isHeld: AttackTest = (context) => context.moment.defender.id === thisEffect(context).target;
const tractorHold = effect(
  "tractorHold",
  "",
  opposingDice("defenseDice", (context) => thisEffect(context).count, isHeld),
  endsWithAttack,
);

function* rollTractor({ game, ship }: Context<unknown>, target: Combatant): Flow {
  const count = -countFaces(yield* roll(game, ship, newDice("attack", 2), "ability"), "hit");
  if (count === 0) return;
  const name = `${count} defense ${count === -1 ? "die" : "dice"} for ${labelOf(target)} against its next attack`;
  addEffect(game, ship, tractorHold, { count, name, target: target.id });
}

/** Actions that take dice from another ship for the round. */
export const roundPenalties: readonly Source[] = [
  // Worf
  card(
    "3069",
    action(
      aimAt((context) => shipsWithin(context, [1, 1])),
      targetLoses("attackDice", 2),
    ),
  ),
  // Glinn Telle
  card(
    "3053",
    action(
      discardThis,
      aimAt((context) => shipsWithin(context, [1, 3]).filter((other) => isInForwardArc(context.ship, other))),
      targetLoses("attackDice", 2),
    ),
  ),
  // EM Pulse, Dominion and Klingon
  card(
    ["3056", "3094"],
    action(
      disableThis,
      aimAt((context) => shipsWithin(context, [1, 2])),
      targetLoses("attackDice", 1),
      targetLoses("defenseDice", 1),
    ),
  ),
  // EM Pulse, Ferengi
  card(
    "3061",
    action(
      when(({ ship }) => ship.arc !== 360),
      disableThis,
      aimAt((context) => shipsWithin(context, [1, 2]).filter((other) => !isInForwardArc(context.ship, other))),
      onTargetShip(({ game }, target) => gainToken(game, target, "auxiliaryPower")),
      targetLoses("attackDice", 2),
    ),
  ),
  // Michael Eddington
  card(
    "michael_eddington_gavroche",
    startsWithTokens(3),
    action(spendMissionToken, aimAtCube([1, 3]), targetLoses("attackDice", 2, { eachRoll: true })),
  ),
  // Feint
  card("3107", action(discardThis, aimAtCube([2, 3]), targetLoses("defenseDice", 2))),
  // Tractor Beam
  card("3011", tractorHold, action(aimAtCube([1, 1]), worth(0), onTarget(rollTractor))),
  // Gorkon
  card(
    "2031",
    action(
      disableThis,
      diceThisRound("attackDice", -2),
      worth((context) => shelterHint(context, 2)),
      does((use) => changeDice(use, CUBE, "attackDice", -2)),
    ),
  ),
].flat();
