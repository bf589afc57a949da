import { overflows, slotsOf } from "../../../../shared/fleet/slots.ts";
import type { CardAboard, Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay } from "../../../../shared/protocol/pieces.ts";
import { chooseCard } from "../../../rules/ask.ts";
import { loseCards } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { does, evenIfDisabled, when } from "../vocabulary/clauses.ts";
import { card, must } from "../vocabulary/declare.ts";
import { captainIs, cardsOn, thisCard } from "../vocabulary/ships.ts";
import { cardsAboard, loadoutWith } from "./fleet.ts";

/** Talents stay whatever becomes of the captain, so only the ship's own bar counts. */
function unsupportedUpgrades(ship: Ship): CardAboard[] {
  const upgrades = cardsOn(ship, "crew", "tech", "weapon", "borg");
  const slots = slotsOf(loadoutWith(ship, cardsAboard(ship)));
  const crowded = overflows(loadoutWith(ship, upgrades).cards, slots);
  return upgrades.filter(({ type }) => crowded.some((overflow) => overflow.type === type));
}

function* giveUpSlots(context: Context<unknown>): Flow {
  const { game, ship } = context;
  let lost: CardAboard | undefined = thisCard(context);
  // Each card is asked for once, since something may protect it.
  const tried: CardAboard[] = [];
  while (lost && isInPlay(ship)) {
    tried.push(lost);
    yield* loseCards(game, ship, { cards: [lost], change: "discard", by: context, isCost: false });
    const rest = unsupportedUpgrades(ship).filter((each) => !tried.includes(each));
    lost = yield* chooseCard(ship, rest, "discard an upgrade that has no slot", "discard");
  }
}

export const buildingCards: readonly Source[] = [
  // The whole of these cards is a price or a slot, which shared/fleet/cards applies.
  card([
    "tactical_cube_138_71444",
    "2011", // James T. Kirk
    "2012", // Christopher Pike
    "2023", // Thot Gor
    "2035", // Luaran
    "3106", // Styles
    "weyoun_71279",
    "tahna_los_op6prize",
    "tavek_71446",
    "hugh_71522",
    "vanik_71508",
    "cold_storage_unit_op5prize",
    "b_elanna_torres_71280",
    "sakonna_gavroche",
    "independent_klingon_collectiveop2",
    "independent_romulan_collectiveop2",
    "independent_dominion_collectiveop2",
  ]),
  // Drone, which has only what every Borg captain has
  card("drone_71283"),
  // Vulcan High Command
  card(
    ["vulcan_high_command_2_0_71446", "vulcan_high_command_1_1_71446", "vulcan_high_command_0_2_71446"],
    must(
      "cardsChanged",
      evenIfDisabled,
      when((context) => thisCard(context).state !== "discarded" && !captainIs(context.ship, "vulcan")),
      does(giveUpSlots),
    ),
  ),
].flat();
