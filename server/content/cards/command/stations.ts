import type { DialEntry } from "../../../../shared/catalog/types.ts";
import { maneuverById } from "../../../../shared/geometry/maneuver.ts";
import type { Arc } from "../../../../shared/geometry/measure.ts";
import { fly, isOnTable } from "../../../../shared/geometry/movement.ts";
import type { Weapon } from "../../../rules/combat/types.ts";
import type { CardLoss } from "../../../rules/timing/moments.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { removeToken } from "../../../rules/tokens.ts";
import { does, silently, when } from "../vocabulary/clauses.ts";
import { card, combine, modifies, must } from "../vocabulary/declare.ts";
import { isTorpedo } from "../vocabulary/weapons.ts";

/** Assumed. The first is the forward arc. */
const PYLONS: readonly Arc[] = [90, "leftPylon", "rightPylon"];

function mounted(weapon: Weapon): Weapon[] {
  // A station has no rear arc, so a weapon that fires only from one has no arc at all.
  if (weapon.arcs.length === 0) return [];
  if (!weapon.isPrimary) return [{ ...weapon, arcs: PYLONS }];
  return [
    { ...weapon, arcs: [360], ranges: weapon.ranges.filter((range) => range < 3) },
    { ...weapon, arcs: PYLONS },
  ];
}

/** Other ships may yet move away, so only the edge and the scenario's ships rule a rotation out in advance. */
function hasRoom({ game, ship }: Context<unknown>, entry: DialEntry): boolean {
  const maneuver = maneuverById(entry.maneuver);
  if (maneuver.speed > 0) return true;
  const { end, bumped } = fly(ship, maneuver, game.board.npcs);
  return bumped.length === 0 && isOnTable(end);
}

const station = combine(
  modifies("mayBeMoved", () => false, { overrides: true }),
  modifies("agility", () => 0, { overrides: true }),
  modifies("weapons", (weapons) => weapons.flatMap(mounted), { overrides: true }),
  modifies("followUps", (weapons) => weapons.flatMap(mounted), { overrides: true }),
  modifies("choosableDial", (dial, context) => dial.filter((entry) => hasRoom(context, entry))),
  must(
    "gainingToken",
    silently,
    when(({ moment }) => moment.token === "evade"),
    does(({ moment }) => {
      moment.prevented = true;
    }),
  ),
  must(
    "endPhase",
    silently,
    when(({ ship }) => ship.auxiliaryPower > 0),
    does(({ game, ship }) => removeToken(game, ship, "auxiliaryPower")),
  ),
);

function isFiringTorpedoes({ moment: { cards, change, isCost, by } }: Context<CardLoss>): boolean {
  return isCost && change === "disable" && isTorpedo(by.copy) && cards.some((each) => each === by.copy);
}

export const stations: readonly Source[] = [
  // Abandoned Space Station
  card("1027", station),
  // Deep Space 9
  card(
    "1025",
    station,
    must(
      "losingCards",
      when(isFiringTorpedoes),
      does(({ moment }) => {
        moment.cards = moment.cards.filter((each) => each !== moment.by.copy);
      }),
    ),
  ),
].flat();
