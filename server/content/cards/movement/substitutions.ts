import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { type Maneuver, maneuverById } from "../../../../shared/geometry/maneuver.ts";
import { choosableDialOf } from "../../../rules/ships.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Moments } from "../../../rules/timing/moments.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { type Clause, all, does, when, worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis, losesOne, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { card, may, modifies, must } from "../vocabulary/declare.ts";
import { effect, endsEffect } from "../vocabulary/effects.ts";
import { fliesInstead } from "../vocabulary/maneuvers.ts";
import { isTorpedo } from "../vocabulary/weapons.ts";
import { discardMarkedCard, marksThisCard } from "./delayed-costs.ts";
import { addsHull } from "./hull-bonus.ts";

type Reveal = Moments["dialRevealed"];

const FASTEST_STRAIGHT = 6;
const FULL_ABOUTS: readonly DialEntry[] = [
  { maneuver: "left-full-about-1", color: "red" },
  { maneuver: "right-full-about-1", color: "red" },
];

/** A maneuver that another card has substituted was not revealed. */
function reveals(test: (maneuver: Maneuver) => boolean): Clause<Reveal> {
  return when(({ moment }) => moment.entry === moment.revealed && test(maneuverById(moment.revealed.maneuver)));
}

/** The longer straight keeps the revealed one's colour. */
function stretches(isStretchable: (speed: number) => boolean, to: (speed: number) => number): Clause<Reveal> {
  return all(
    reveals(({ kind, speed }) => kind === "straight" && isStretchable(speed)),
    fliesInstead(({ moment: { revealed } }) => [
      { maneuver: `straight-${to(maneuverById(revealed.maneuver).speed)}`, color: revealed.color },
    ]),
  );
}

const choosesAgain = all<Reveal>(
  when(({ game, ship }) => modified(game, "mayChangeManeuver", ship, null, true)),
  fliesInstead(({ game, ship }) => choosableDialOf(game, ship)),
);

const relieved = effect(
  "relievedOfCommand",
  "loses its captain in the End Phase",
  must("endPhase", endsEffect, does(discardMarkedCard)),
);

export const substitutions: readonly Source[] = [
  // Benjamin Maxwell
  card(
    "benjamin_maxwell_u_s_s_yaeger",
    relieved,
    may("dialRevealed", choosesAgain, marksThisCard(relieved), worth(-2)),
  ),
  // Nyota Uhura
  card("3031", may("dialRevealed", discardThis, choosesAgain, worth(-0.7))),
  // Transwarp Drive
  card(
    "3113",
    may(
      "dialRevealed",
      stretches(
        (speed) => speed === 4 || speed === 5,
        () => 6,
      ),
    ),
  ),
  // Warp Drive Refit
  card(
    "warp_drive_refit_71445",
    may(
      "dialRevealed",
      stretches(
        (speed) => speed === 3,
        () => 4,
      ),
    ),
  ),
  // Ion Thrusters
  card(
    "ion_thrusters_3rd_wing_attack_ship",
    may(
      "dialRevealed",
      disableThis,
      stretches(
        (speed) => speed < FASTEST_STRAIGHT,
        (speed) => speed + 1,
      ),
    ),
  ),
  // Combat Vessel Variant
  card(
    "combat_vessel_variant_71508",
    may(
      "dialRevealed",
      takeAuxiliaryPower,
      stretches(
        (speed) => speed === 4,
        () => 5,
      ),
    ),
    modifies("primaryWeapon", (dice) => dice + 1),
    addsHull(1),
  ),
  // Maneuverability
  card(
    "maneuverability_71445",
    may(
      "dialRevealed",
      reveals(({ kind, speed }) => kind === "come-about" || (kind.endsWith("-turn") && speed === 1)),
      fliesInstead(() => FULL_ABOUTS),
    ),
  ),
  // Shockwave
  card(
    "shockwave_71448",
    may(
      "dialRevealed",
      discardThis,
      losesOne("disable", ["weapon"], (weapon) => isTorpedo(weapon)),
      fliesInstead(() => [{ maneuver: "astern-1", color: "red" }]),
    ),
  ),
].flat();
