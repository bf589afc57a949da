import type { Combatant } from "../../../../shared/protocol/board.ts";
import { isInPlay, isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { PASS } from "../../../../shared/protocol/prompts.ts";
import { choose } from "../../../rules/ask.ts";
import { loseCards } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { when, worth } from "../vocabulary/clauses.ts";
import { discardThis, losesOne } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { attackHint, diceHint, volleyHint } from "../vocabulary/hints.ts";
import { type Strike, cardsOpenTo, harmHint, lowersShields, strike, strikeHint } from "../vocabulary/raids.ts";
import { changeDice, diceThisRound } from "../vocabulary/round-dice.ts";
import { banAttacks, spare } from "../vocabulary/round-effects.ts";
import { aimAt, isInForwardArc, onTarget, shipsWithin, targetOf } from "../vocabulary/ships.ts";
import { stripShields } from "./shields.ts";

// Cards that do one thing to the Cube and another to a ship.

const disablesOwnCrew: Strike = { change: "disable", types: ["crew"], victimPicks: true };
const discardsOwnCrew: Strike = { ...disablesOwnCrew, change: "discard" };

function cubeAndShipsOpenTo(context: Context<unknown>, what: Strike): Combatant[] {
  return shipsWithin(context, [1, 2]).filter((other) => !isShip(other) || cardsOpenTo(what, other).length > 0);
}

function stasisHint(context: Aimed<unknown>): number {
  const target = targetOf(context);
  if (isShip(target)) return harmHint(context, attackHint({ ...context, ship: target }) / 2);
  // Shields are no loss to a ship that will not be fired at.
  return volleyHint(context) - (lowersShields.hint?.(context) ?? 0);
}

/** Returns whether the target's owner chose to disable a crew. */
function* offerToYield(context: Context<unknown>, target: Combatant): Flow<boolean> {
  if (!isShip(target)) return false;
  const crew = cardsOpenTo(disablesOwnCrew, target);
  const byId = new Map(crew.map((each) => [each.id, each]));
  const picked = yield* choose({
    seat: target.seat,
    topic: "discard",
    ship: target.id,
    text: `${labelOf(target)}: disable a crew, or give ${labelOf(context.ship)} +1 attack die against it?`,
    options: [{ id: PASS, label: "Disable none" }, ...[...byId].map(([id, { name }]) => ({ id, label: name }))],
  });
  const given = byId.get(picked);
  if (given) yield* loseCards(context.game, target, { cards: [given], change: "disable", by: context, isCost: false });
  return given !== undefined;
}

export const distractionCards: readonly Source[] = [
  // Projected Stasis Field
  card(
    "3047",
    action(
      lowersShields,
      discardThis,
      aimAt((context) => shipsWithin(context, [1, 2])),
      worth(stasisHint),
      onTarget(({ game, ship }, target) => {
        if (!isShip(target)) return spare(game, ship, target);
        if (target.cloak === "none") stripShields(game, target);
        banAttacks(game, target);
      }),
      diceThisRound("attackDice", -2),
    ),
  ),
  // Diversionary Tactics
  card(
    "diversionary_tactics_71522",
    action(
      when(({ ship }) => ship.arc !== 360),
      discardThis,
      losesOne("discard", ["crew"]),
      aimAt((context) =>
        cubeAndShipsOpenTo(context, discardsOwnCrew).filter((other) => !isInForwardArc(context.ship, other)),
      ),
      worth((context) => (isShip(targetOf(context)) ? strikeHint(context, discardsOwnCrew) : volleyHint(context))),
      onTarget(function* (use, target): Flow {
        if (isShip(target)) yield* strike(use, target, discardsOwnCrew);
        else spare(use.game, use.ship, target);
      }),
    ),
  ),
  // K'Nera
  card(
    "k_nera_i_k_s_b_moth",
    action(
      aimAt((context) => cubeAndShipsOpenTo(context, disablesOwnCrew)),
      worth((context) => (isShip(targetOf(context)) ? -1 : diceHint(context, "attackDice", 1))),
      onTarget(function* (use, target): Flow {
        if ((yield* offerToYield(use, target)) || !isInPlay(use.ship)) return;
        changeDice(use, use.ship, "attackDice", 1, { eachRoll: true, against: target });
      }),
    ),
  ),
].flat();
