import type { Damage } from "../../../../shared/odds/dice.ts";
import { CUBE } from "../../../../shared/protocol/cube.ts";
import { weaponsOf } from "../../../rules/combat/shots.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import { inflict } from "../../../rules/damage/damage.ts";
import type { CardLoss } from "../../../rules/timing/moments.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { type Clause, all, does, when, worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { card, may, modifies, must } from "../vocabulary/declare.ts";
import { extraDice, rerolls } from "../vocabulary/dice.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { isSecondary, isTorpedo } from "../vocabulary/weapons.ts";

// Cards that change how the ship's other weapons fire.

/** Spares a weapon that is about to be disabled by its own firing. */
const sparesFiredWeapon = all<CardLoss>(
  when(
    ({ game, ship, moment: { change, isCost, cards, by } }) =>
      change === "disable" &&
      isCost &&
      cards.some((each) => each === by.copy) &&
      weaponsOf(game, ship).some((weapon) => weapon.copy === by.copy && isSecondary(weapon)),
  ),
  does(({ moment }) => {
    moment.cards = moment.cards.filter((each) => each !== moment.by.copy);
  }),
);

const keepsCloak: Clause<Attack> = {
  when: ({ ship, moment }) => ship.cloak === "green" && !moment.keepsCloak,
  // It is worth little to a ship that would rather have its shields back.
  hint: ({ ship }) => (ship.disabledShields > 0 ? 0.1 : 1),
  resolve: ({ moment }) => {
    moment.keepsCloak = true;
  },
};

function addsDamageToCritical<Moment>(damageIn: (moment: Moment) => Damage): Clause<Moment> {
  return all<Moment>(
    when(({ moment }) => damageIn(moment).crits > 0),
    discardThis,
    worth(1),
    does(({ game, ship }) => inflict(game, ship, CUBE, { hits: 1, crits: 0 })),
  );
}

export const gunnery: readonly Source[] = [
  // Gor Portas
  card(
    "1021",
    must(
      "spendingToken",
      when(({ moment }) => moment.token === "lock" && isTorpedo(moment.copy)),
      does(({ moment }) => {
        moment.prevented = true;
      }),
    ),
  ),
  // I.R.W. Gal Gath'thong
  card(
    "i_r_w_gal_gath_thong_71278",
    modifies(
      "needsLock",
      (needs, { ship, moment }) => needs && !(ship.cloak !== "none" && isTorpedo(moment.copy, "Plasma")),
    ),
  ),
  // U.S.S. Yeager
  card(
    "u_s_s_yaeger_u_s_s_yaeger",
    must(
      "losingCards",
      when(({ moment }) => isTorpedo(moment.by.copy, "Photon")),
      sparesFiredWeapon,
    ),
  ),
  // Lojur
  card("3110", may("losingCards", sparesFiredWeapon, disableThis, worth(0.6))),
  // Tuvok
  card(
    "tuvok_71280",
    may(
      "rollAttackDice",
      when(({ moment }) => isSecondary(moment.weapon)),
      disableThis,
      extraDice(1),
    ),
  ),
  // Thot Pran, with an Energy Dissipator
  card(
    "thot_pran_op5prize",
    may(
      "modifyAttackDice",
      when(({ moment }) => moment.weapon.id === "3059"),
      rerolls({ most: 1, face: "blank" }),
    ),
  ),
  // Lamat'Ukan
  card(
    "lamat_ukan_71524",
    may(
      "beforeAttack",
      when(({ ship }) => ship.lock !== "" && !ship.turn.holdsFire),
      discardThis,
      freeAction(["targetLock"]),
    ),
  ),
  // Advanced Weapon System
  card("3012", may("attackDeclared", disableThis, keepsCloak)),
  // Advanced Cloaking
  card(
    "advanced_cloaking_i_r_w_vorta_vor",
    may(
      "attackDeclared",
      when(({ ship }) => ship.auxiliaryPower === 0),
      takeAuxiliaryPower,
      keepsCloak,
    ),
  ),
  // Massacre
  card(
    "3122",
    may(
      "dealDamage",
      addsDamageToCritical(({ damage }) => damage),
    ),
    may(
      "npcDamaged",
      addsDamageToCritical((damage) => damage),
    ),
  ),
  // Kazon Raiding Party
  card(
    "kazon_raiding_party_71282",
    may(
      "attackHits",
      when(({ moment: { damage } }) => damage.hits + damage.crits >= 2),
      discardThis,
      does(({ moment }) => {
        moment.damage = { hits: 0, crits: 1 };
      }),
    ),
  ),
].flat();
