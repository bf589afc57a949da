import { type DieName, countFaces } from "../../../../shared/odds/dice.ts";
import type { Die } from "../../../../shared/protocol/board.ts";
import type { Attack } from "../../../rules/combat/types.ts";
import { inflict } from "../../../rules/damage/damage.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, does, evenIfDestroyed, when } from "../vocabulary/clauses.ts";
import { inCombatPhase } from "../vocabulary/conditions.ts";
import { disableShields, takeAuxiliaryPower } from "../vocabulary/costs.ts";
import { card, may, must, startsWithTokens } from "../vocabulary/declare.ts";
import { addsResult, diceToRoll } from "../vocabulary/dice.ts";
import { thisCard } from "../vocabulary/ships.ts";
import { onceForFleet } from "./fleet.ts";

function swapsIn(die: DieName): Clause<Attack> {
  return {
    when: (context) =>
      diceToRoll(context, context.moment.pool) > context.moment.makeup[context.moment.pool].presets.length,
    hint: () => 0.4,
    resolve: ({ moment }) => {
      moment.makeup[moment.pool].specialDice.push(die);
    },
  };
}

function counterBlows({ moment }: Context<Attack>): Die[] {
  return moment.defenseDice.filter(({ die, face }) => die === "counterAttack" && (face === "hit" || face === "crit"));
}

const spendsEngineerToken: Clause = all(
  when(inCombatPhase),
  onceForFleet("chiefEngineer"),
  when((context) => thisCard(context).tokens > 0),
  does((use) => {
    thisCard(use).tokens--;
  }),
);

export const resources: readonly Source[] = [
  // Elite Attack Die
  card("4001", may("rollAttackDice", swapsIn("eliteAttack"))),
  card(
    "counter attack die_collectiveop1",
    may("rollDefenseDice", when(inCombatPhase), swapsIn("counterAttack")),
    must(
      "afterDefense",
      evenIfDestroyed,
      when((context) => counterBlows(context).length > 0),
      does((use) => {
        const blows = counterBlows(use);
        const damage = { hits: countFaces(blows, "hit"), crits: countFaces(blows, "crit") };
        return inflict(use.game, use.ship, use.moment.attacker, damage);
      }),
    ),
  ),
  card(
    "chief_engineer_oparenaparticipation",
    startsWithTokens(5),
    may("modifyAttackDice", spendsEngineerToken, disableShields(2), addsResult("hit")),
    may(
      "modifyDefenseDice",
      spendsEngineerToken,
      when(({ ship }) => ship.shields > 0),
      takeAuxiliaryPower,
      addsResult("evade"),
    ),
  ),
].flat();
