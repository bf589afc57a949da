import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import type { Face } from "../../../shared/odds/dice.ts";
import { DAMAGE_DECK, type DamageCardId } from "../../../shared/protocol/damage-deck.ts";
import { chooseCard } from "../ask.ts";
import { loseCards } from "../cards/card-changes.ts";
import { rollOneAttackDie } from "../chance.ts";
import type { Effect, Flow } from "../game.ts";
import type { Moments, WindowName } from "../timing/moments.ts";
import { type AnyAbility, type Context, type Source, ability } from "../timing/source.ts";
import { gainToken } from "../tokens.ts";
import { destroyShip, sufferDamage } from "./damage.ts";
import { turnFaceDown } from "./deck.ts";

const CORE_EJECTED = "coreEjected";

function* sufferOne({ game, ship }: Context<unknown>): Flow {
  yield* sufferDamage(game, ship, { hits: 1, crits: 0 }, "damageCard");
}

function turnDown({ game, ship, copy }: Context<unknown>): void {
  turnFaceDown(game, ship, copy);
}

/** A Critical is no Hit on these rolls unless it is listed. */
function onRollOf(faces: readonly Face[], effect: Effect<Context<unknown>>): Effect<Context<unknown>> {
  return function* (context): Flow {
    if (faces.includes(yield* rollOneAttackDie(context.game, context.ship, "damageCard"))) yield* effect(context) ?? [];
  };
}

function strikes<Window extends WindowName>(
  id: DamageCardId,
  window: Window,
  resolve: Effect<Context<unknown>>,
  when?: (context: Context<Moments[Window]>) => boolean,
): AnyAbility {
  const { name } = DAMAGE_DECK[id];
  return ability({
    id,
    label: name,
    window,
    frequency: "compulsory",
    when,
    resolve: (use) => {
      use.game.emit({ type: "criticalStruck", ship: use.ship.id, card: id });
      return resolve(use);
    },
  });
}

function repair(id: DamageCardId, resolve: Effect<Context<unknown>>): AnyAbility {
  return ability({ id: `repair:${id}`, label: `Repair ${DAMAGE_DECK[id].name}`, window: "action", resolve });
}

function hasCore({ ship }: Context<unknown>): boolean {
  return !ship.effects.some(({ id }) => id === CORE_EJECTED);
}

function* discardWeapon(context: Context<unknown>): Flow {
  const { game, ship } = context;
  const weapons = ship.cards.filter(({ type, state }) => type === "weapon" && state !== "discarded");
  const card = yield* chooseCard(ship, weapons, "discard a weapon", "discard");
  if (card) yield* loseCards(game, ship, { cards: [card], change: "discard", by: context, isCost: false });
}

const BEHAVIOR: Record<DamageCardId, Omit<Source, "id" | "kind">> = {
  directHit: { whenDealt: sufferOne },
  minorExplosion: { whenDealt: onRollOf(["hit"], sufferOne) },
  powerDisruption: { whenDealt: ({ game, ship }) => gainToken(game, ship, "auxiliaryPower") },
  munitionsFailure: { whenDealt: discardWeapon },
  warpCoreBreach: {
    abilities: [
      strikes(
        "warpCoreBreach",
        "planningStart",
        onRollOf(["crit"], ({ game, ship }) => destroyShip(game, ship, "damageCard")),
        hasCore,
      ),
      ability({
        id: "ejectCore",
        label: "Eject the warp core",
        window: "action",
        when: hasCore,
        resolve: ({ game, ship }) => {
          const name = "Warp core ejected: top speed 1";
          ship.effects.push({ id: CORE_EJECTED, round: game.board.round, name, count: 0, target: "", lasting: true });
        },
      }),
    ],
  },
  stunnedHelmsman: {
    modifiers: [{ value: "attackDice", overrides: true, apply: () => 0 }],
    abilities: [strikes("stunnedHelmsman", "afterAttack", turnDown)],
  },
  consoleFire: {
    abilities: [strikes("consoleFire", "combatStart", onRollOf(["hit"], sufferOne)), repair("consoleFire", turnDown)],
  },
  communicationsFailure: {
    modifiers: [
      {
        value: "skill",
        overrides: true,
        apply: (skill, { game, copy }) => (game.board.round > copy.round ? 0 : skill),
      },
    ],
  },
  injuredCaptain: {
    modifiers: [
      {
        value: "cardUsable",
        apply: (usable, { moment }) => usable && moment.type !== "captain" && moment.type !== "talent",
      },
    ],
  },
  engineRoomFire: {
    modifiers: [
      {
        value: "dial",
        apply: (dial) => dial.map((entry) => (entry.maneuver.includes("-turn-") ? { ...entry, color: "red" } : entry)),
      },
    ],
  },
  minorHullBreach: {
    abilities: [
      strikes("minorHullBreach", "powerChecked", onRollOf(["hit"], sufferOne), ({ moment }) => moment.color === "red"),
    ],
  },
  jostledNavigator: { abilities: [strikes("jostledNavigator", "overlapped", sufferOne)] },
  damagedSensorArray: {
    modifiers: [{ value: "actionBar", overrides: true, apply: () => [] }],
    abilities: [repair("damagedSensorArray", onRollOf(["hit"], turnDown))],
  },
  structuralDamage: {
    modifiers: [{ value: "agility", apply: (agility) => agility - 1 }],
    abilities: [repair("structuralDamage", onRollOf(["hit"], turnDown))],
  },
  weaponsMalfunction: {
    modifiers: [{ value: "primaryWeapon", apply: (dice) => dice - 1 }],
    abilities: [repair("weaponsMalfunction", onRollOf(["hit", "crit"], turnDown))],
  },
};

const coreEjected: Source = {
  id: CORE_EJECTED,
  kind: "effects",
  modifiers: [
    { value: "choosableDial", apply: (dial) => dial.filter(({ maneuver }) => maneuverById(maneuver).speed <= 1) },
  ],
};

export const criticalDamage: readonly Source[] = [
  ...Object.entries(BEHAVIOR).map(([id, behavior]): Source => ({ id, kind: "criticals", ...behavior })),
  coreEjected,
];
