import type { CardAboard, Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import { isShip, labelOf } from "../../../shared/protocol/pieces.ts";
import type { Game } from "../game.ts";
import type { Listed } from "./book.ts";
import { NONE, contextsFor, modified } from "./modifiers.ts";
import type { ActionTerms, Moments, WindowName } from "./moments.ts";
import type { Ability, Aimed, Context, Source } from "./source.ts";

/** One way to use an ability now. */
export interface Offer<Window extends WindowName = WindowName> {
  readonly id: string;
  readonly label: string;
  readonly source: Source;
  readonly ability: Ability<Window>;
  readonly context: Aimed<Moments[Window]>;
  /** It is what a face-down card would offer if it were this one, which it is not. */
  readonly isDecoy: boolean;
}

export function isCard(copy: Copy): copy is CardAboard {
  return "uid" in copy;
}

export function isFaceDown(copy: Copy): copy is CardAboard {
  return isCard(copy) && copy.faceDown;
}

export function isAction<Window extends WindowName>(ability: Ability<Window>): boolean {
  return ability.window === "action" && !ability.isGrant;
}

/** Once a round is for each card on each ship. */
export function useKey<Window extends WindowName>({ id }: Ability<Window>, copy: Copy): string {
  return isCard(copy) ? `${id}#${copy.uid}` : id;
}

/** A ship that is barred from actions is barred from free ones too, and never takes the same one twice in a round. */
function mayTakeAction(game: Game, ship: Ship, action: string, terms: ActionTerms): boolean {
  if (ship.turn.stopped || ship.turn.actions.includes(action)) return false;
  if (ship.auxiliaryPower > 0 && modified(game, "powerBarsAction", ship, { ...terms, action }, true)) return false;
  return modified(game, "mayAct", ship, terms, true);
}

function isSpent<Window extends WindowName>(
  { source, rule }: Listed<Ability<Window>>,
  { game, ship, copy }: Context<unknown>,
  used: readonly Offer<Window>[],
): boolean {
  const { frequency = "oncePerRound" } = rule;
  if (frequency === "unlimited") return false;
  if (frequency !== "oncePerRound") {
    return used.some(({ ability, context }) => ability === rule && context.ship === ship && context.copy === copy);
  }
  if (source.kind !== "fleetCards") return ship.turn.used.length > 0 && ship.turn.used.includes(useKey(rule, copy));
  return game.board.ships.some(({ turn }) => turn.used.includes(useKey(rule, copy)));
}

/** Its conditions, apart from its cost. */
export function isAllowed<Window extends WindowName>(
  ability: Ability<Window>,
  context: Context<Moments[Window]>,
): boolean {
  const { game, subject, moment } = context;
  if (isAction(ability)) {
    if (!isShip(subject) || !mayTakeAction(game, subject, ability.countsAs ?? ability.id, moment as ActionTerms))
      return false;
  }
  return ability.when?.(context) !== false;
}

/** Adds the ways in which one copy's ability can be used. */
export function addOffers<Window extends WindowName>(
  offers: Offer<Window>[],
  listed: Listed<Ability<Window>>,
  context: Context<Moments[Window]>,
  used: readonly Offer<Window>[],
): void {
  const { source, rule: ability } = listed;
  if (!isAllowed(ability, context) || isSpent(listed, context, used) || ability.cost?.canPay(context) === false) return;
  const { game, ship, copy, subject, moment } = context;
  const isDecoyCard = isFaceDown(copy) && game.secrets.faceDownCards[copy.uid] !== source.id;
  const ownId = ship === subject ? ability.id : `${ship.id}/${ability.id}`;
  const ownLabel = ship === subject ? ability.label : `${labelOf(ship)}: ${ability.label}`;
  const add = (id: string, label: string, target: string, isDecoy: boolean): void => {
    // Copies of an optional ability are one option.
    if (ability.frequency !== "compulsory" && offers.some((offer) => offer.id === id && !offer.isDecoy)) return;
    offers.push({ id, label, source, ability, context: { game, ship, copy, subject, moment, target }, isDecoy });
  };
  if (!ability.targets) return add(ownId, ownLabel, "", isDecoyCard);
  for (const { id, label, isDecoy = false } of ability.targets(context)) {
    add(`${ownId}:${id}`, `${ownLabel} ${label}`, id, isDecoy || isDecoyCard);
  }
}

export function offersIn<Window extends WindowName>(
  game: Game,
  window: Window,
  subject: Combatant,
  moment: Moments[Window],
  used: readonly Offer<Window>[] = NONE,
  only?: (ability: Ability<Window>) => boolean,
): Offer<Window>[] {
  const offers: Offer<Window>[] = [];
  for (const listed of game.book.abilities(window) ?? NONE) {
    if (only?.(listed.rule) === false) continue;
    for (const context of contextsFor(game, listed, subject, moment, true)) addOffers(offers, listed, context, used);
  }
  return offers;
}
