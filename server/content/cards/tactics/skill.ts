import { cardById } from "../../../../shared/catalog/cards.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Game } from "../../../rules/game.ts";
import { skillOf } from "../../../rules/ships.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { startingDrones } from "../vocabulary/borg-captain.ts";
import { type Clause, when, worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis, spendDrones } from "../vocabulary/costs.ts";
import { action, card, may, modifies } from "../vocabulary/declare.ts";
import { effect, gains } from "../vocabulary/effects.ts";
import { hasShot } from "../vocabulary/hints.ts";
import { diceThisRound } from "../vocabulary/round-dice.ts";
import { skillThisRound } from "../vocabulary/round-effects.ts";
import { captainIs, captainOf, enemiesWithin, isInForwardArc, thisCard } from "../vocabulary/ships.ts";
import { enemiesInArc } from "./surroundings.ts";

const KHAN = "2009";
const FIRST_STRIKE_SKILL = 10;

/** Another Khan counts as he would alone on the table, or the two would chase each other for ever. */
function skillToMatch(game: Game, ship: Ship): number {
  const isKhan = captainOf(ship)?.id === KHAN;
  return skillOf(isKhan ? { ...game, board: { ...game.board, ships: [ship] } } : game, ship);
}

/** What he gains on his printed skill, so that other changes come on top. */
function khansGain(context: Context<unknown>): number {
  const { game, ship } = context;
  const printed = cardById(thisCard(context).id);
  const skills = game.board.ships
    .filter((other) => other !== ship && (other.status === "active" || other.status === "reserve") && captainOf(other))
    .map((other) => skillToMatch(game, other));
  return printed.type === "captain" ? Math.max(printed.skill, ...skills) - printed.skill : 0;
}

const firstStrike = effect(
  "firstStrike",
  `skill ${FIRST_STRIKE_SKILL} this round`,
  modifies("skill", () => FIRST_STRIKE_SKILL, { overrides: true }),
);

function missingDrones(ship: Ship): number {
  const captain = captainOf(ship);
  return captain && captainIs(ship, "borg") ? startingDrones(cardById(captain.id)) - captain.tokens : 0;
}

function regainsDrones(most: number): Clause {
  const due = (ship: Ship): number => Math.min(most, missingDrones(ship));
  return {
    when: ({ ship }) => due(ship) > 0,
    hint: ({ ship }) => 0.3 * due(ship),
    resolve: ({ game, ship }) => {
      const [captain, count] = [captainOf(ship), due(ship)];
      if (!captain || count <= 0) return;
      captain.tokens += count;
      tell(game, ship, `regains ${count} ${count === 1 ? "drone" : "drones"}`);
    },
  };
}

// The Cube fires last whatever a ship's skill, so skill is worth little more than these cards cost.
export const skillCards: readonly Source[] = [
  // Khan Singh
  card(
    KHAN,
    modifies("skill", (skill, context) => skill + khansGain(context)),
  ),
  // Nyota Uhura
  card(
    "nyota_uhura_71523",
    may(
      "activationStart",
      disableThis,
      skillThisRound(2),
      worth((context) => (hasShot(context) ? 0.3 : 0)),
    ),
  ),
  // Torsus
  card("torsus_71522", action(discardThis, spendDrones(1, { ifBorgCaptain: true }), skillThisRound(2), worth(0.35))),
  // First Strike
  card(
    "first_strike_3rd_wing_attack_ship",
    firstStrike,
    may(
      "combatStart",
      when((context) => enemiesInArc(context).length >= 2),
      discardThis,
      gains(firstStrike),
      worth(0.35),
    ),
  ),
  // Remata'Klan
  card(
    "remata_klan_71524",
    may(
      "activationEnd",
      when(
        (context) => enemiesWithin(context, [1, 3]).filter((enemy) => isInForwardArc(enemy, context.ship)).length >= 2,
      ),
      discardThis,
      skillThisRound(2),
      diceThisRound("attackDice", 2, { eachRoll: true }),
    ),
  ),
  // Seven of Nine
  card("seven_of_nine_71283", action(disableThis, regainsDrones(2))),
  // Borg Alcove
  card("borg_alcove_71444", action(regainsDrones(1))),
].flat();
