import type { CardAboard, Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import { isShip, sideOf } from "../../../shared/protocol/pieces.ts";
import type { Game } from "../game.ts";
import type { Listed } from "./book.ts";
import type { ValueName, Values } from "./moments.ts";
import type { Context, Reach, Source } from "./source.ts";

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

function matching<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  let found: Item[] | undefined;
  for (const item of items) if (test(item)) (found ??= []).push(item);
  return found ?? NONE;
}

/** With `asIfFaceDown`, the face-down cards that could be this one stand in for its copies. */
function copiesInForce(
  game: Game,
  source: Source,
  ship: Ship,
  { anyState }: Reach,
  asIfFaceDown: boolean,
): readonly Copy[] {
  const { id } = source;
  switch (source.kind) {
    case "rule":
      return ONE_RULE;
    case "cards":
      return matching(
        ship.cards,
        (card) =>
          (card.faceDown ? asIfFaceDown && !anyState && card.type === source.hidesAs : card.id === id) &&
          (anyState || isUsable(game, ship, card)),
      );
    case "criticals":
    case "effects":
      return ship[source.kind].length === 0 ? NONE : matching<Copy>(ship[source.kind], (copy) => copy.id === id);
    case "fleetCards":
      return matching(sideOf(game.board, ship.seat).cards, (card) => card.id === id && card.state === "ready");
    case "obstacles":
      return matching(game.board.obstacles, ({ card }) => card === id) as readonly Copy[];
  }
}

/** One context for each copy of the source that takes notice of `subject`. */
export function contextsFor<Moment>(
  game: Game,
  { source, rule }: Listed<Reach>,
  subject: Combatant,
  moment: Moment,
  asIfFaceDown = false,
): readonly Context<Moment>[] {
  if (rule.scope !== "anyShip") {
    if (!isShip(subject) || (subject.status === "destroyed" && !rule.evenIfDestroyed)) return NONE;
    const copies = copiesInForce(game, source, subject, rule, asIfFaceDown);
    return copies.length === 0 ? NONE : copies.map((copy) => ({ game, ship: subject, copy, subject, moment }));
  }
  let contexts: Context<Moment>[] | undefined;
  for (const ship of game.board.ships) {
    if (ship.status !== "active") continue;
    for (const copy of copiesInForce(game, source, ship, rule, asIfFaceDown)) {
      (contexts ??= []).push({ game, ship, copy, subject, moment });
    }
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
