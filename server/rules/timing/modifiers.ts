import type { CardAboard, Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import { isShip, sideOf } from "../../../shared/protocol/pieces.ts";
import type { Game } from "../game.ts";
import type { Listed } from "./book.ts";
import type { ValueName, Values } from "./moments.ts";
import type { Context } from "./source.ts";

export const NONE: readonly never[] = [];
export const STANDING_RULE: Copy = { id: "", round: 0 };
const ONE_RULE = [STANDING_RULE];

/** Talents and a Fleet Captain card are off while their captain is disabled. */
export function isUsable(game: Game, ship: Ship, card: CardAboard): boolean {
  if (card.state !== "ready" || card.timeTokens > 0) return false;
  const needsCaptain = card.type === "talent" || card.type === "fleetCaptain";
  if (needsCaptain && ship.cards.some(({ type, state }) => type === "captain" && state === "disabled")) return false;
  return modified(game, "cardUsable", ship, card, true);
}

/** With `asIfFaceDown`, the face-down cards that could be this one stand in for its copies. */
function cardsInForce(game: Game, listed: Listed<unknown>, ship: Ship, asIfFaceDown: boolean): readonly Copy[] {
  const { id, hidesAs, anyState } = listed;
  let found: Copy[] | undefined;
  for (const card of ship.cards) {
    const isIt = card.faceDown ? asIfFaceDown && !anyState && card.type === hidesAs : card.id === id;
    if (isIt && (anyState || isUsable(game, ship, card))) (found ??= []).push(card);
  }
  return found ?? NONE;
}

function named(copies: readonly Copy[], id: string): readonly Copy[] {
  let found: Copy[] | undefined;
  for (const copy of copies) if (copy.id === id) (found ??= []).push(copy);
  return found ?? NONE;
}

function onTheTable({ board }: Game, { id, kind }: Listed<unknown>, ship: Ship): readonly Copy[] {
  if (kind === "obstacles") return board.obstacles.filter(({ card }) => card === id) as Copy[];
  return sideOf(board, ship.seat).cards.filter((card) => card.id === id && card.state === "ready");
}

// Most of a match's time is spent here, so it makes no closure and no list unless it finds something.
function copiesInForce(game: Game, listed: Listed<unknown>, ship: Ship, asIfFaceDown: boolean): readonly Copy[] {
  switch (listed.kind) {
    case "cards":
      return cardsInForce(game, listed, ship, asIfFaceDown);
    case "criticals":
      return named(ship.criticals, listed.id);
    case "effects":
      return named(ship.effects, listed.id);
    case "rule":
      return ONE_RULE;
    case "fleetCards":
    case "obstacles":
      return onTheTable(game, listed, ship);
  }
}

/** One context for each copy of the source that takes notice of `subject`. */
export function contextsFor<Moment>(
  game: Game,
  listed: Listed<unknown>,
  subject: Combatant,
  moment: Moment,
  asIfFaceDown = false,
): readonly Context<Moment>[] {
  let contexts: Context<Moment>[] | undefined;
  if (listed.scope === "anyShip") {
    for (const ship of game.board.ships) {
      if (ship.status !== "active") continue;
      for (const copy of copiesInForce(game, listed, ship, asIfFaceDown))
        (contexts ??= []).push({ game, ship, copy, subject, moment });
    }
  } else if (isShip(subject) && (subject.status !== "destroyed" || listed.evenIfDestroyed)) {
    for (const copy of copiesInForce(game, listed, subject, asIfFaceDown))
      (contexts ??= []).push({ game, ship: subject, copy, subject, moment });
  }
  return contexts ?? NONE;
}

/** A value after every standing modifier has had its say. */
export function modified<Name extends ValueName>(
  game: Game,
  name: Name,
  subject: Combatant,
  moment: Values[Name]["moment"],
  printed: Values[Name]["value"],
): Values[Name]["value"] {
  const modifiers = game.book.modifiers(name);
  if (!modifiers) return printed;
  let value = printed;
  for (const listed of modifiers) {
    for (const context of contextsFor(game, listed, subject, moment)) value = listed.rule.apply(value, context);
  }
  return value;
}
