import type { CardAboard } from "../../../../shared/protocol/board.ts";
import { required } from "../../../../shared/required.ts";
import { chooseCard } from "../../../rules/ask.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";
import { type Clause, silently, when } from "../vocabulary/clauses.ts";
import { losesOne, payWith } from "../vocabulary/costs.ts";
import { type Part, may, must } from "../vocabulary/declare.ts";
import { type LingeringEffect, effect, endsEffect } from "../vocabulary/effects.ts";
import { mayAttackAgain } from "../vocabulary/round-dice.ts";
import { readyCardsOn, thisCard } from "../vocabulary/ships.ts";

/** For a card with an ability in each of two windows, and one use a round between them. */
export const sharesOneUse: Clause = {
  when: (context) => !context.ship.turn.used.includes(sharedUseOf(context)),
  pay: (context) => {
    context.ship.turn.used.push(sharedUseOf(context));
  },
};

function sharedUseOf(context: Context<unknown>): string {
  return `shared#${thisCard(context).uid}`;
}

export const disableCaptain: Clause = losesOne("disable", ["captain"]);

export function readyCrewOf({ ship }: Context<unknown>): CardAboard[] {
  return readyCardsOn(ship, "crew");
}

/** The player picks which, unless it takes them all. */
export function* disableCrew(context: Context<unknown>, count: number): Flow {
  let left = readyCrewOf(context);
  const chosen = left.length > count ? [] : left.splice(0);
  while (chosen.length < count && left.length > 0) {
    const crew = required(yield* chooseCard(context.ship, left, "disable which crew?"), "crew");
    chosen.push(crew);
    left = left.filter((other) => other !== crew);
  }
  yield* payWith(context, "disable", chosen);
}

/** An effect that is used up on one attack this round. The player picks which only if another could follow. */
export function onOneAttack(id: string, name: string, ...clauses: Clause<Attack>[]): LingeringEffect {
  return effect(
    id,
    name,
    must(
      "rollAttackDice",
      when((context) => !mayAttackAgain(context)),
      ...clauses,
      endsEffect,
    ),
    may("rollAttackDice", when(mayAttackAgain), ...clauses, endsEffect),
  );
}

export const endsWithAttack: Part = must("afterAttack", silently, endsEffect);
