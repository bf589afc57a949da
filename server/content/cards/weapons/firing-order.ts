import type { Source } from "../../../rules/timing/source.ts";
import { worth } from "../vocabulary/clauses.ts";
import { disableThis, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { action, card, modifies } from "../vocabulary/declare.ts";
import { damageableEnemies } from "../vocabulary/direct-damage.ts";
import { effect, gains } from "../vocabulary/effects.ts";
import { changeDice } from "../vocabulary/round-dice.ts";
import { aimAt, isInForwardArc, onTarget } from "../vocabulary/ships.ts";
import { weapon } from "../vocabulary/weapons.ts";

// Firing early or late scores nothing by itself, so bots leave these actions alone.

const ABOVE_EVERY_SKILL = 1000;
const BELOW_EVERY_SKILL = -1;
const PHASER_STRIKE = "phaser_strike_71445";
const PHASER_STRIKE_SKILL = 10;

const firesFirst = effect(
  "firesFirst",
  "fires before every other ship this round",
  modifies("firingSkill", () => ABOVE_EVERY_SKILL, { overrides: true }),
);

const earlyStrike = effect(
  "earlyStrike",
  `may fire Phaser Strike at skill ${PHASER_STRIKE_SKILL} this round`,
  modifies("specialFiringSkills", (skills) => [...skills, PHASER_STRIKE_SKILL]),
  modifies(
    "firesAtSkill",
    (fires, { moment }) => fires || (moment.skill === PHASER_STRIKE_SKILL && moment.weapon.id === PHASER_STRIKE),
  ),
);

const committed = effect(
  "committed",
  "must attack this round, and fires its primary weapon last",
  modifies("mayHoldFire", () => false),
  modifies("specialFiringSkills", (skills) => [...skills, BELOW_EVERY_SKILL]),
  modifies("firesAtSkill", (fires, { moment }) =>
    moment.weapon.isPrimary ? moment.skill === BELOW_EVERY_SKILL : fires,
  ),
);

export const firingOrder: readonly Source[] = [
  // Romulan Commander
  card("romulan_commander_71278", firesFirst, action(takeAuxiliaryPower, gains(firesFirst))),
  // Phaser Strike
  card(
    PHASER_STRIKE,
    earlyStrike,
    action(worth(-0.1), gains(earlyStrike)),
    weapon(
      { cost: disableThis },
      modifies("attackRangeDice", (dice, { moment }) => dice + Number(moment.range === 1)),
      modifies("defenseRangeDice", (dice, { moment }) => dice + Number(moment.range === 3), { scope: "anyShip" }),
    ),
  ),
  // Keevan
  card(
    "keevan_71524",
    committed,
    action(
      aimAt((context) =>
        damageableEnemies(context, [1, 2]).filter((enemy) => isInForwardArc(context.ship, enemy, [1, 2])),
      ),
      worth(-1.5),
      gains(committed),
      onTarget((use, target) => changeDice(use, target, "attackDice", 4, { eachRoll: true })),
    ),
  ),
].flat();
