import type { CardAboard, Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import { isShip } from "../../../shared/protocol/pieces.ts";
import type { Game } from "../game.ts";
import type { Listed } from "./book.ts";
import type { ValueName, Values } from "./moments.ts";
import type { Context, Scope, Source } from "./source.ts";

const NONE: readonly never[] = [];
const STANDING_RULE: readonly Copy[] = [{ id: "", round: 0 }];

function isUsable(game: Game, ship: Ship, card: CardAboard): boolean {
  return card.state === "ready" && card.timeTokens === 0 && modified(game, "cardUsable", ship, card, true);
}

function copiesInForce(game: Game, { id, kind }: Source, ship: Ship): readonly Copy[] {
  switch (kind) {
    case "rule":
      return STANDING_RULE;
    case "cards":
      return ship.cards.filter((card) => card.id === id && isUsable(game, ship, card));
    case "criticals":
      return ship.criticals.length === 0 ? NONE : ship.criticals.filter((copy) => copy.id === id);
    case "effects":
      return ship.effects.length === 0 ? NONE : ship.effects.filter((copy) => copy.id === id);
  }
}

/** One context for each copy of the source that takes notice of `subject`. */
export function contextsFor<Moment>(
  game: Game,
  { source, rule }: Listed<{ readonly scope?: Scope }>,
  subject: Combatant,
  moment: Moment,
): readonly Context<Moment>[] {
  if (rule.scope === "anyShip") {
    return game.board.ships
      .filter((ship) => ship.status === "active")
      .flatMap((ship) => copiesInForce(game, source, ship).map((copy) => ({ game, ship, copy, subject, moment })));
  }
  if (!isShip(subject)) return NONE;
  const copies = copiesInForce(game, source, subject);
  return copies.length === 0 ? NONE : copies.map((copy) => ({ game, ship: subject, copy, subject, moment }));
}

/** A value after every standing modifier has had its say. */
export function modified<Name extends ValueName>(
  game: Game,
  name: Name,
  subject: Combatant,
  moment: Values[Name]["moment"],
  printed: Values[Name]["value"],
): Values[Name]["value"] {
  let value = printed;
  for (const listed of game.book.modifiers(name) ?? NONE) {
    for (const context of contextsFor(game, listed, subject, moment)) value = listed.rule.apply(value, context);
  }
  return value;
}
