import { cardById } from "../../../../shared/catalog/cards.ts";
import { SIDEBOARD } from "../../../../shared/catalog/resources.ts";
import { meetsOwnLimits } from "../../../../shared/fleet/legality/ship.ts";
import { type Loadout, sharesShipFaction } from "../../../../shared/fleet/loadout.ts";
import { surcharge } from "../../../../shared/fleet/ship-price.ts";
import { slotsOf } from "../../../../shared/fleet/slots.ts";
import type { CardAboard, Ship } from "../../../../shared/protocol/board.ts";
import { sideOf } from "../../../../shared/protocol/pieces.ts";
import { required } from "../../../../shared/required.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import { turnFaceDown } from "../../../rules/damage/deck.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { openWindow } from "../../../rules/timing/window.ts";
import { gainToken } from "../../../rules/tokens.ts";
import { does, when, worth } from "../vocabulary/clauses.ts";
import { action, card } from "../vocabulary/declare.ts";
import { cardsOn } from "../vocabulary/ships.ts";
import { captainsCriticals, cardsAboard, loadoutWith } from "./fleet.ts";

export const ON_SIDEBOARD = "on the sideboard";

interface Transfer {
  readonly id: string;
  readonly label: string;
  readonly incoming: CardAboard;
  /** None if it fills an empty slot. */
  readonly outgoing: CardAboard | undefined;
  readonly costsPower: boolean;
}

function hasEmptySlot(ship: Ship, { type }: CardAboard): boolean {
  const aboard = cardsAboard(ship);
  const slots = slotsOf(loadoutWith(ship, aboard)).filter((slot) => slot === type);
  return slots.length > aboard.filter((each) => each.type === type).length;
}

function loadoutAfter(ship: Ship, incoming: CardAboard, outgoing: CardAboard | undefined): Loadout {
  return loadoutWith(ship, [incoming, ...cardsAboard(ship).filter((each) => each !== outgoing)]);
}

function transfersFor({ game, ship }: Context<unknown>): Transfer[] {
  const { cards } = sideOf(game.board, ship.seat);
  const isUnited = cards.some(({ id }) => id === "unitedForce");
  const waiting = cards.filter(({ note, faceDown }) => note === ON_SIDEBOARD && !faceDown);
  return waiting.flatMap((incoming) => {
    const printed = cardById(incoming.id);
    const places = [...(hasEmptySlot(ship, incoming) ? [undefined] : []), ...cardsOn(ship, incoming.type)];
    return places.flatMap((outgoing) => {
      const after = loadoutAfter(ship, incoming, outgoing);
      const isAtHome = sharesShipFaction(printed, after);
      if (!meetsOwnLimits(printed, after) || (isUnited && !isAtHome)) return [];
      const costsPower = !isAtHome || surcharge(printed, after).length > 0;
      const replaced = outgoing ? ` for ${outgoing.name}${outgoing.state === "disabled" ? ", disabled" : ""}` : "";
      return {
        id: [incoming.id, ...(outgoing ? [outgoing.id, outgoing.state] : [])].join(":"),
        label: `(${incoming.name}${replaced}${costsPower ? "; auxiliary power" : ""})`,
        incoming,
        outgoing,
        costsPower,
      };
    });
  });
}

function chosenTransfer(context: Aimed<unknown>): Transfer | undefined {
  return transfersFor(context).find(({ id }) => id === context.target);
}

/** A card's cost stands for its worth. */
function transferHint(context: Aimed<unknown>): number {
  const { incoming, outgoing, costsPower } = required(chosenTransfer(context), "transfer");
  const given = outgoing?.state === "ready" ? cardById(outgoing.id).cost : 0;
  return 0.15 * (cardById(incoming.id).cost - given) - (costsPower ? 0.4 : 0);
}

function* transfer(context: Aimed<unknown>): Flow {
  const chosen = chosenTransfer(context);
  if (!chosen) return;
  const { game, ship } = context;
  const { incoming, outgoing, costsPower } = chosen;
  const side = sideOf(game.board, ship.seat);
  // Face-down cards travel with the captain who hid them.
  const escorts = (cards: readonly CardAboard[]): CardAboard[] =>
    cards.filter(({ faceDown, state }) => incoming.type === "captain" && faceDown && state !== "discarded");
  const arriving = [incoming, ...escorts(side.cards)];
  const leaving = outgoing ? [outgoing, ...escorts(ship.cards)] : [];
  for (const each of arriving) each.note = "";
  for (const each of leaving) Object.assign(each, { note: ON_SIDEBOARD, state: "ready", timeTokens: 0 });
  ship.cards = [...ship.cards.filter((each) => !leaving.includes(each)), ...arriving];
  side.cards = [...side.cards.filter((each) => !arriving.includes(each)), ...leaving];
  tell(game, ship, `takes ${incoming.name} from the sideboard${outgoing ? ` in place of ${outgoing.name}` : ""}`);

  for (const critical of captainsCriticals(ship)) {
    const afflicted = outgoing?.type === "captain" || (outgoing?.type === "talent" && critical.id === "injuredCaptain");
    if (afflicted) turnFaceDown(game, ship, critical);
  }
  if (costsPower) yield* gainToken(game, ship, "auxiliaryPower");
  yield* openWindow(game, "cardsChanged", ship, null);
}

export const sideboard: readonly Source[] = card(
  SIDEBOARD,
  action(
    when(({ moment }) => !moment.isFree),
    { targets: transfersFor },
    worth(transferHint),
    does(transfer),
  ),
);
