import { countFaces } from "../../../../shared/odds/dice.ts";
import { measure } from "../../../../shared/geometry/measure.ts";
import { isInPlay } from "../../../../shared/protocol/pieces.ts";
import { inflict } from "../../../rules/damage/damage.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Source } from "../../../rules/timing/source.ts";
import { gainToken } from "../../../rules/tokens.ts";
import { all, when, worth } from "../vocabulary/clauses.ts";
import { isUncloaked } from "../vocabulary/conditions.ts";
import { disableShields, discardThis, losesOne, payWith } from "../vocabulary/costs.ts";
import { action, card, may } from "../vocabulary/declare.ts";
import { damageableEnemies, rollDamage } from "../vocabulary/direct-damage.ts";
import { strikes } from "../vocabulary/extra-attacks.ts";
import { aimAt, onTarget, thisCard } from "../vocabulary/ships.ts";

// Damage aimed at one ship outside the Combat Phase. The Cube is never cloaked or shielded.

/** In millimetres. A ship that backs off another stops this near it, or nearer. */
const TOUCHING = 0.01;

const dropsShields = all(when(isUncloaked), disableShields("all"));
const oneCritical = all(
  worth(1),
  onTarget(({ game, ship }, target) => inflict(game, ship, target, { hits: 0, crits: 1 })),
);

export const directStrikes: readonly Source[] = [
  // Gelnon
  card(
    "gelnon_71279",
    action(
      strikes({ dice: 2, arc: "front", ranges: [1], noDefense: true }, function* ({ game, ship, moment }): Flow {
        if (countFaces(moment.attackDice, "battleStations") > 0) yield* gainToken(game, ship, "battleStations");
      }),
      worth(0.4),
    ),
  ),
  // Tierna
  card(
    "tierna_71282",
    action(dropsShields, discardThis, strikes({ dice: 2, arc: "any", ranges: [1, 2], noDefense: true })),
  ),
  // Preemptive Strike
  card("preemptive_strike_u_s_s_yaeger", action(discardThis, strikes({ dice: 3, arc: "front", ranges: [2, 3] }))),
  // Ultritium Explosives
  card(
    "3124",
    action(
      aimAt((context) => damageableEnemies(context, [1, 2])),
      dropsShields,
      discardThis,
      losesOne("discard", ["crew"]),
      oneCritical,
    ),
  ),
  // Biological Attack
  card(
    "biological_attack_71281",
    may(
      "activationEnd",
      aimAt((context) =>
        damageableEnemies(context, [1, 1]).filter((enemy) => measure(context.ship, enemy).distance <= TOUCHING),
      ),
      discardThis,
      losesOne("disable", ["captain"]),
      oneCritical,
    ),
  ),
  // Neela
  card(
    "neela_71445",
    action(
      aimAt((context) => damageableEnemies(context, [1, 3])),
      worth(0.2),
      onTarget(function* (use, target): Flow {
        const { game, ship } = use;
        const { crits } = yield* rollDamage(use, 3);
        if (crits > 0) yield* inflict(game, ship, target, { hits: 0, crits: 1 });
        if (isInPlay(ship)) yield* payWith(use, crits > 0 ? "discard" : "disable", [thisCard(use)]);
      }),
    ),
  ),
].flat();
