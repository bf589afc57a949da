import type { Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { choose } from "../../../rules/ask.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import type { Aimed, Context, Source, Use } from "../../../rules/timing/source.ts";
import { choosing, does, labelled, silently, when, worth } from "../vocabulary/clauses.ts";
import { isUncloaked } from "../vocabulary/conditions.ts";
import { disableShields } from "../vocabulary/costs.ts";
import { action, card, must } from "../vocabulary/declare.ts";
import { type LingeringEffect, addEffect, effect } from "../vocabulary/effects.ts";
import { aimAt, cardsOn, isEnemy, isOfFaction, shipsWithin, targetOf } from "../vocabulary/ships.ts";
import { ownDice } from "../vocabulary/standing-dice.ts";
import { goesWithTokens } from "../vocabulary/tokens.ts";

// Tribbles belong to the ship, not to Cyrano Jones, and work the same on any ship that they are passed to.

const TRIBBLES = "tribbles";
/** One of these goes among the round's uses for each Tribble that the ship is handed. */
const NEWCOMER = "tribbleReceived";
const MOST_THAT_HELP = 3;
const FEWEST_THAT_HINDER = 6;

function tribblesOn({ effects }: Ship): number {
  return effects.find(({ id }) => id === TRIBBLES)?.count ?? 0;
}

function changeTribbles(game: Game, ship: Ship, change: number): void {
  const count = tribblesOn(ship) + change;
  const name = `${count} ${count === 1 ? "Tribble" : "Tribbles"}`;
  const held = ship.effects.find(({ id }) => id === TRIBBLES);
  if (!held) return addEffect(game, ship, tribbles, { count, name, lasting: true });
  Object.assign(held, { count, name });
  if (count === 0) ship.effects = ship.effects.filter((each) => each !== held);
  tell(game, ship, `now has ${name}`);
}

function diceFromTribbles({ ship }: Context<unknown>): number {
  const count = tribblesOn(ship);
  const hasKlingon = cardsOn(ship, "captain", "crew").some((each) => isOfFaction(each, "klingon"));
  if (count >= FEWEST_THAT_HINDER) return hasKlingon ? -2 : -1;
  return count <= MOST_THAT_HELP && !hasKlingon ? 1 : 0;
}

function passable(ship: Ship): number {
  return tribblesOn(ship) - ship.turn.used.filter((each) => each === NEWCOMER).length;
}

/** By default one stays behind, where it still earns its dice. */
function* chooseHowMany({ ship }: Context<unknown>): Flow<number> {
  const options = Array.from({ length: passable(ship) }, (_, index) => ({ id: `${index + 1}`, label: `${index + 1}` }));
  const usual = `${Math.max(1, Math.min(passable(ship), tribblesOn(ship) - 1))}`;
  const text = `${labelOf(ship)}: pass on how many Tribbles?`;
  return Number(yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options, default: usual }));
}

function passTribbles(use: Use<unknown, number>): void {
  const { game, ship, choice: count } = use;
  const target = targetOf(use);
  if (!isShip(target) || !isInPlay(target)) return;
  changeTribbles(game, ship, -count);
  changeTribbles(game, target, count);
  target.turn.used.push(...Array<string>(count).fill(NEWCOMER));
}

/** Worth it once they no longer help, and best aimed at a rival. */
function passingHint(context: Aimed<unknown>): number {
  if (tribblesOn(context.ship) <= MOST_THAT_HELP) return -1;
  return isEnemy(context.ship, targetOf(context)) ? 1.5 : 0.3;
}

const tribbles: LingeringEffect = effect(
  TRIBBLES,
  "Tribbles",
  action(
    labelled("drop shields and unload some"),
    when((context) => isUncloaked(context) && passable(context.ship) > 0),
    aimAt((context) =>
      shipsWithin(context, [1, 2]).filter((other) => isShip(other) && other.cloak === "none" && other.shields === 0),
    ),
    disableShields("all"),
    worth(passingHint),
    choosing(chooseHowMany, passTribbles),
  ),
  goesWithTokens,
  ownDice("attackDice", diceFromTribbles),
  ownDice("defenseDice", diceFromTribbles),
  must(
    "endPhase",
    silently,
    does(({ game, ship }) => changeTribbles(game, ship, 1)),
  ),
);

// Cyrano Jones
export const cyranoJones: readonly Source[] = card(
  "3044",
  tribbles,
  must(
    "setup",
    silently,
    does(({ game, ship }) => changeTribbles(game, ship, 1)),
  ),
);
