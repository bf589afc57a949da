import { cardById, shipCardById } from "../../../../shared/catalog/cards.ts";
import { isSquadron } from "../../../../shared/catalog/resources.ts";
import { type CaptainCard, UPGRADE_TYPES } from "../../../../shared/catalog/types.ts";
import { loseCards, tell } from "../../../rules/cards/card-changes.ts";
import { turnFaceDown } from "../../../rules/damage/deck.ts";
import type { Flow } from "../../../rules/game.ts";
import type { ActionTerms } from "../../../rules/timing/moments.ts";
import type { Context, Source, Use } from "../../../rules/timing/source.ts";
import { type Clause, does, labelled, silently, watchesAll, when, worth } from "../vocabulary/clauses.ts";
import { action, card, may, modifies, must } from "../vocabulary/declare.ts";
import { forSubject } from "../vocabulary/on-behalf.ts";
import { diceThisRound } from "../vocabulary/round-dice.ts";
import { raids, shipsAt } from "../vocabulary/raids.ts";
import { captainOf, cardsOn, isFriendWithin, thisCard } from "../vocabulary/ships.ts";
import { captainsCriticals } from "./fleet.ts";

function mayTakeFleetAction(context: Context<ActionTerms>): boolean {
  const { ship, subject, moment } = context;
  if (moment.isFree) return false;
  if (subject === ship) return true;
  return (
    isFriendWithin(context, subject, [1, 3]) &&
    !isSquadron(shipCardById(subject.card)) &&
    captainsCriticals(ship).length === 0
  );
}

function isOutOfContact({ game, ship }: Context<unknown>): boolean {
  return ship.criticals.some(({ id, round }) => id === "communicationsFailure" && game.board.round > round);
}

function* relieveCaptain(use: Use<unknown>): Flow {
  const { game, ship } = use;
  const cards = cardsOn(ship, "captain");
  const lost = yield* loseCards(game, ship, { cards, change: "discard", by: use, isCost: false });
  if (lost.length > 0) for (const critical of captainsCriticals(ship)) turnFaceDown(game, ship, critical);
}

/** The two sides of an admiral's card. As a captain, its fleet action is an action of its own ship. */
function admiral(id: string, captainId: string, fleetAction: Clause): Source[] {
  const captainSide = card(captainId, action(fleetAction));
  const { skill: bonus } = cardById(id) as CaptainCard;
  const admiralSide = card(
    id,
    action(watchesAll, labelled("fleet action"), when(mayTakeFleetAction), forSubject(fleetAction)),
    modifies("skill", (skill) => skill + bonus),
    modifies("skill", (skill, context) => (isOutOfContact(context) ? skill + bonus : skill), { overrides: true }),
    may(
      "anyTime",
      labelled("discard the captain and take command"),
      when(({ ship }) => captainsCriticals(ship).length > 0 && captainOf(ship) !== undefined),
      worth(0.2),
      does(relieveCaptain),
    ),
    must(
      "cardsChanged",
      silently,
      when(({ ship }) => !captainOf(ship)),
      does((use) => {
        const flipped = Object.assign(thisCard(use), { id: captainId, type: "captain" });
        tell(use.game, use.ship, `has ${flipped.name} take over as captain`);
      }),
    ),
    { brings: captainSide },
  );
  return [...admiralSide, ...captainSide];
}

const disablesUpgrade = raids(shipsAt([1, 1]), { change: "disable", types: UPGRADE_TYPES });

export const admirals: readonly Source[] = [
  admiral("james_t_kirk_71523", "james_t_kirk_cap_71523", disablesUpgrade),
  admiral("gul_dukat_71524", "gul_dukat_cap_71524", diceThisRound("attackDice", 1, { primaryOnly: true })),
].flat();
