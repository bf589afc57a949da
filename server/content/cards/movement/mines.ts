import { outlineOf } from "../../../../shared/geometry/base.ts";
import { RANGE_BAND } from "../../../../shared/geometry/measure.ts";
import { arcZone } from "../../../../shared/geometry/zones.ts";
import type { Combatant } from "../../../../shared/protocol/board.ts";
import { basesAround, labelOf } from "../../../../shared/protocol/pieces.ts";
import { enemiesOf } from "../../../rules/combat/shots.ts";
import type { Flow } from "../../../rules/game.ts";
import { useUpNormalAttack } from "../../../rules/phases/combat.ts";
import { zonesOf } from "../../../rules/timing/entry.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { all, does, labelled, when, worth } from "../vocabulary/clauses.ts";
import { discardThis } from "../vocabulary/costs.ts";
import { action, card, may, must } from "../vocabulary/declare.ts";
import { effect, endsEffect } from "../vocabulary/effects.ts";
import { isWithin, targetOf } from "../vocabulary/ships.ts";
import { weapon } from "../vocabulary/weapons.ts";
import { discardMarkedCard, markedCard, marksThisCard } from "./delayed-costs.ts";
import { type Limits, detonate, layMinefield, minefieldRules, siteFor, withinRange } from "./minefields.ts";
import { shipsUnder } from "./table-tokens.ts";

const ANTIMATTER = { id: "3007", name: "Antimatter Mines" };
const CLOAKED = { id: "3076", name: "Cloaked Mines" };
const WARHEAD = { id: "nuclear_warhead_71278", name: "Nuclear Warhead" };
const ANTIMATTER_DICE = 4;
const WARHEAD_DICE = 3;

/** It can only get in the way of its own fleet. */
const idleMinefield = worth(-0.5);

/** On one enemy, or else on none. */
function astern({ game, ship }: Context<unknown>, victim?: Combatant): Limits {
  const rear = { name: `in the rear arc of ${labelOf(ship)} at Range 1`, outline: arcZone(ship, "rear", 1) };
  return {
    partlyIn: victim ? [rear, { name: `on ${labelOf(victim)}`, outline: outlineOf(victim) }] : [rear],
    clearOf: zonesOf(enemiesOf(game.board, ship).filter((enemy) => enemy !== victim)),
  };
}

function* dropMines(context: Context<unknown>, victim?: Combatant): Flow {
  const { game } = context;
  const field = yield* layMinefield(context, ANTIMATTER, astern(context, victim));
  if (field) for (const ship of shipsUnder(game, field)) yield* detonate(game, ship, field, ANTIMATTER_DICE);
}

const dropOnEnemy = weapon({
  arc: "any",
  ranges: [1, 2],
  dice: () => ANTIMATTER_DICE,
  noDefense: true,
  noTokens: true,
  cost: all(discardThis, { pay: (context) => dropMines(context, targetOf(context)) }),
  canFire: (context, defender) =>
    context.ship.rearArc && isWithin(context.ship, defender, [1, 2]) && !!siteFor(context, astern(context, defender)),
});

const dropInOpenSpace = may(
  "beforeAttack",
  labelled("lay them in open space, instead of attacking"),
  when((context) => context.ship.rearArc && !context.ship.turn.holdsFire && !!siteFor(context, astern(context))),
  discardThis,
  does((use) => {
    useUpNormalAttack(use.ship);
    if (use.ship.cloak === "green") use.ship.cloak = "red";
    return dropMines(use);
  }),
  idleMinefield,
);

function awayFromEnemies({ game, ship }: Context<unknown>): Limits {
  return {
    partlyIn: [withinRange(ship, 2)],
    avoid: zonesOf(enemiesOf(game.board, ship)),
    gap: 2 * RANGE_BAND,
    gapName: "Range 2",
  };
}

function offTheBow({ game, ship }: Context<unknown>): Limits {
  const ahead = ship.arc === 360 ? [] : [{ name: "the ship's forward arc", outline: arcZone(ship, ship.arc) }];
  return {
    partlyIn: [withinRange(ship, 1)],
    clearOf: [...zonesOf([ship, ...basesAround(game.board, ship)]), ...ahead],
  };
}

const warheadArmed = effect(
  "warheadArmed",
  "lays a minefield as Activation ends",
  must(
    "activationEnd",
    endsEffect,
    does(function* (use): Flow {
      if (markedCard(use)?.state !== "ready" || !siteFor(use, offTheBow(use))) return;
      yield* discardMarkedCard(use);
      yield* layMinefield(use, WARHEAD, offTheBow(use));
    }),
  ),
);

export const mines: readonly Source[] = [
  card(ANTIMATTER.id, dropInOpenSpace, dropOnEnemy, minefieldRules(ANTIMATTER, ANTIMATTER_DICE)),
  // Only enemies set these off, and none that moves can be harmed, so the token does nothing but obstruct.
  card(
    CLOAKED.id,
    may(
      "planningStart",
      when((context) => !!siteFor(context, awayFromEnemies(context))),
      discardThis,
      does(function* (use): Flow {
        yield* layMinefield(use, CLOAKED, awayFromEnemies(use));
      }),
      idleMinefield,
    ),
  ),
  card(
    WARHEAD.id,
    warheadArmed,
    action(
      when(({ ship }) => ship.arc !== 360),
      marksThisCard(warheadArmed),
      idleMinefield,
    ),
    minefieldRules(
      WARHEAD,
      WARHEAD_DICE,
      when(({ game, copy }) => game.board.round > copy.round),
    ),
  ),
].flat();
