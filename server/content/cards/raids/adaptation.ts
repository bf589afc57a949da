import type { CardAboard, Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, labelOf } from "../../../../shared/protocol/pieces.ts";
import { chooseCard } from "../../../rules/ask.ts";
import { brokenLimit, freshUid, loseCards, tell } from "../../../rules/cards/card-changes.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import type { CardLoss, Origin } from "../../../rules/timing/moments.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { openWindow } from "../../../rules/timing/window.ts";
import { does, silently, when, worth } from "../vocabulary/clauses.ts";
import { disableThis } from "../vocabulary/costs.ts";
import { action, card, must } from "../vocabulary/declare.ts";
import { addEffect, effect, endEffect } from "../vocabulary/effects.ts";
import { dearestFirst, lossValue, shipsAt } from "../vocabulary/raids.ts";
import { aimAt, cardsOn, isEnemy, isOfFaction, onTargetShip, targetOf } from "../vocabulary/ships.ts";

// The marked tech is copied aboard Seven's ship. A lasting effect stands for the token, and counts the copy's uid.

const SEVEN_OF_NINE = "seven_of_nine_71280";
/** The official FAQ lets her use this one on any ship. */
const ABLATIVE_GENERATOR = "ablative_generator_71280";
const TOKEN = "adaptation";
const SPENT = "Adaptation token removed";

export function adaptedTechOf(ship: Ship): CardAboard | undefined {
  const token = ship.effects.find(({ id }) => id === TOKEN);
  return token && ship.cards.find(({ uid }) => uid === token.count);
}

function suits(ship: Ship, { id }: CardAboard): boolean {
  return id === ABLATIVE_GENERATOR || brokenLimit(ship, id) === undefined;
}

function* removeToken(game: Game, ship: Ship, by: Origin): Flow {
  const copy = adaptedTechOf(ship);
  if (copy) yield* loseCards(game, ship, { cards: [copy], change: "discard", by, isCost: false, isFinal: true });
}

/** A player has one token, so it leaves wherever it was. */
function* adapt(game: Game, by: Origin, tech: CardAboard, tokens: number): Flow {
  const { ship } = by;
  for (const own of game.board.ships.filter((each) => each.seat === ship.seat && each.status !== "destroyed")) {
    yield* removeToken(game, own, by);
  }
  const uid = freshUid(game);
  for (const spent of ship.cards.filter(({ note }) => note === SPENT)) {
    ship.cards = ship.cards.filter((each) => each !== spent);
    delete game.secrets.cardModes[spent.uid];
  }
  ship.cards.push({ ...tech, uid, round: game.board.round, state: "ready", worth: 0, timeTokens: 0, tokens, note: "" });
  addEffect(game, ship, adaptation, { name: `Adaptation token on ${tech.name}`, count: uid, lasting: true });
  yield* openWindow(game, "cardsChanged", ship, null);
}

/** The copy stays aboard as a discarded card, so that whatever it has just paid for still plays out. */
function retireCopy(context: Context<CardLoss>): void {
  const copy = adaptedTechOf(context.ship);
  if (!copy || !context.moment.cards.includes(copy)) return;
  copy.state = "discarded";
  copy.note = SPENT;
  endEffect(context);
  tell(context.game, context.ship, `takes its Adaptation token off ${copy.name}`);
}

function* followSeven(context: Context<CardLoss>): Flow {
  const { game, ship, moment } = context;
  const copy = adaptedTechOf(ship);
  const seven = moment.cards.find(({ id }) => id === SEVEN_OF_NINE);
  if (!copy || !seven || moment.change === "disable") return;
  const { tokens } = copy;
  yield* removeToken(game, ship, context);
  if (moment.change === "steal" && suits(moment.by.ship, copy)) yield* adapt(game, moment.by, copy, tokens);
}

const adaptation = effect(TOKEN, "Adaptation token", must("cardsLost", silently, does(retireCopy), does(followSeven)));

function adaptable({ ship }: Context<unknown>, rival: Ship): CardAboard[] {
  const isNew = (tech: CardAboard): boolean => tech.id !== adaptedTechOf(ship)?.id && tech !== adaptedTechOf(rival);
  return dearestFirst(
    cardsOn(rival, "tech").filter((tech) => isNew(tech) && !isOfFaction(tech, "species-8472") && suits(ship, tech)),
  );
}

function* markTech(context: Context<unknown>, rival: Ship): Flow {
  const { game, ship } = context;
  const tech = yield* chooseCard(ship, adaptable(context, rival), `adapt which card on ${labelOf(rival)}?`);
  if (!tech || !isInPlay(ship)) return;
  const marking = { card: tech, by: context, prevented: false };
  yield* openWindow(game, "markingCard", rival, marking);
  if (marking.prevented || !isInPlay(ship)) return;
  yield* adapt(game, context, tech, game.book.source("cards", tech.id)?.tokens ?? 0);
}

function gainHint(context: Aimed<unknown>): number {
  const valueOf = (tech: CardAboard | undefined): number => (tech ? lossValue(tech, "discard") : 0);
  return valueOf(adaptable(context, targetOf(context) as Ship)[0]) - valueOf(adaptedTechOf(context.ship));
}

// Seven of Nine
export const adaptationCards: readonly Source[] = card(
  SEVEN_OF_NINE,
  action(
    // A card that borrows her action has no token to place.
    when(({ copy }) => copy.id === SEVEN_OF_NINE),
    disableThis,
    aimAt((context) =>
      shipsAt([1, 2], (other) => isEnemy(context.ship, other) && adaptable(context, other).length > 0)(context),
    ),
    worth(gainHint),
    onTargetShip(markTech),
  ),
  adaptation,
);
