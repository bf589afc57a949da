import type { CardAboard, Ship } from "../../../shared/protocol/board.ts";
import { sideOf } from "../../../shared/protocol/pieces.ts";
import { turnFaceUp } from "../cards/face-down.ts";
import type { Flow, Game } from "../game.ts";
import { NONE } from "./modifiers.ts";
import type { ActionTerms, Initiation, WindowName } from "./moments.ts";
import { type Offer, isAction, isAllowed, isFaceDown, useKey } from "./offers.ts";
import { markForWindingBack } from "./wind-back.ts";
import { openWindow } from "./window.ts";

/** The choices that come before any cost. Null means that the player backed out, or conceded meanwhile. */
export function* prepare<Window extends WindowName>({
  ability,
  context,
}: Offer<Window>): Flow<{ choice: unknown } | null> {
  if (!ability.prepare) return { choice: undefined };
  const choice = yield* ability.prepare(context);
  return choice === null || sideOf(context.game.board, context.ship.seat).conceded ? null : { choice };
}

function recordUse<Window extends WindowName>({ ability, context }: Offer<Window>): void {
  if ((ability.frequency ?? "oncePerRound") === "oncePerRound")
    context.ship.turn.used.push(useKey(ability, context.copy));
  if (!isAction(ability)) return;
  const { turn } = context.subject as Ship;
  turn.actions.push(ability.countsAs ?? ability.id);
  if ((context.moment as ActionTerms).isFree) turn.freeActions++;
}

function faceDownCards({ board }: Game): { ship: Ship; card: CardAboard }[] {
  return board.ships.flatMap((ship) => ship.cards.filter(isFaceDown).map((card) => ({ ship, card })));
}

/**
 * A card turned face up in response counts as having been in force all along. Returns a check that, if this makes the
 * initiation illegal, winds it back and returns true.
 */
function watchFaceDownCards<Window extends WindowName>({ ability, context }: Offer<Window>): () => boolean {
  const { game } = context;
  const hidden = game.book.abilities("initiated") ? faceDownCards(game) : NONE;
  if (hidden.length === 0) return () => false;
  const windBack = markForWindingBack(game);
  return () => {
    const shown = hidden.filter(({ card }) => !card.faceDown);
    if (shown.length === 0) return false;
    const goOn = markForWindingBack(game);
    windBack();
    for (const { ship, card } of shown) turnFaceUp(game, ship, card, { quietly: true });
    if (!isAllowed(ability, context)) return true;
    goOn();
    return false;
  };
}

/** The rest of initiation, then responses, then results. Returns false if it was wound back. */
export function* carryOut<Window extends WindowName>(offer: Offer<Window>, choice: unknown): Flow<boolean> {
  const { ability, context, label } = offer;
  const { game, ship, copy, subject, moment, target } = context;
  const isCompulsory = ability.frequency === "compulsory";
  if (isFaceDown(copy)) turnFaceUp(game, ship, copy);
  const wasWoundBack = watchFaceDownCards(offer);
  const initiation: Initiation = { ability: ability.id, isAction: isAction(ability), moment, choice, cancelled: false };
  const actor = initiation.isAction ? subject : ship;
  if (!isCompulsory || ability.isAnnounced) {
    game.emit({ type: "abilityUsed", ship: actor.id, ability: ability.id, label, isAction: initiation.isAction });
  }
  recordUse(offer);
  yield* ability.cost?.pay(context) ?? NONE;

  yield* openWindow(game, "initiated", actor, initiation);
  const isWoundBack = wasWoundBack();
  if (isWoundBack || initiation.cancelled) {
    game.emit({ type: "effect", ship: actor.id, text: `has ${label} ${isWoundBack ? "wound back" : "cancelled"}` });
    return !isWoundBack;
  }

  yield* ability.resolve({ game, ship, copy, subject, moment, target, choice }) ?? NONE;
  if (!isCompulsory) yield* openWindow(game, "resolved", actor, initiation);
  return true;
}

/** Returns false if nothing came of it, so that the choice is open again. */
export function* perform<Window extends WindowName>(offer: Offer<Window>): Flow<boolean> {
  if (!offer.ability.prepare) return yield* carryOut(offer, undefined);
  const prepared = yield* prepare(offer);
  return prepared !== null && (yield* carryOut(offer, prepared.choice));
}
