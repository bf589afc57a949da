import type { Combatant, Copy, Ship } from "../../../shared/protocol/board.ts";
import { isInPlay, labelOf } from "../../../shared/protocol/pieces.ts";
import { type Option, PASS } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { choose } from "../ask.ts";
import type { Flow, Game } from "../game.ts";
import { contextsFor } from "./modifiers.ts";
import type { Initiation, Moments, WindowName } from "./moments.ts";
import type { Ability, Context } from "./source.ts";

/** One way to use an ability now. */
interface Offer<Window extends WindowName> extends Option {
  readonly ability: Ability<Window>;
  readonly context: Context<Moments[Window]>;
  readonly target: string;
}

const NOTHING: readonly never[] = [];

const QUESTIONS: Partial<Record<WindowName, string>> = {
  action: "choose an action",
  modifyAttackDice: "modify your attack dice",
  modifyDefenseDice: "modify your defense dice",
};

function isSpent<Window extends WindowName>(
  ability: Ability<Window>,
  { ship, copy }: Context<unknown>,
  used: readonly Offer<Window>[],
): boolean {
  const { frequency = "oncePerRound" } = ability;
  if (frequency === "unlimited") return false;
  if (frequency === "oncePerRound") return ship.turn.used.includes(ability.id);
  const isSameCopy = (other: { ship: Ship; copy: Copy }): boolean => other.ship === ship && other.copy === copy;
  return used.some((offer) => offer.ability === ability && isSameCopy(offer.context));
}

function offersIn<Window extends WindowName>(
  game: Game,
  window: Window,
  subject: Combatant,
  moment: Moments[Window],
  used: readonly Offer<Window>[],
): Offer<Window>[] {
  const offers: Offer<Window>[] = [];
  for (const listed of game.book.abilities(window) ?? NOTHING) {
    const ability = listed.rule;
    for (const context of contextsFor(game, listed, subject, moment)) {
      if (ability.when?.(context) === false || isSpent(ability, context, used)) continue;
      if (ability.cost?.canPay(context) === false) continue;
      const isOwn = context.ship === subject;
      const id = isOwn ? ability.id : `${context.ship.id}/${ability.id}`;
      const label = isOwn ? ability.label : `${labelOf(context.ship)}: ${ability.label}`;
      if (!ability.targets) offers.push({ id, label, ability, context, target: "" });
      for (const target of ability.targets?.(context) ?? NOTHING) {
        offers.push({
          id: `${id}:${target.id}`,
          label: `${label} ${target.label}`,
          ability,
          context,
          target: target.id,
        });
      }
      // Copies of an optional ability are one option.
      if (ability.frequency !== "compulsory") break;
    }
  }
  return offers;
}

/** Initiation, responses, results. Returns false if the player backed out. */
function* perform<Window extends WindowName>({ ability, context, label, target }: Offer<Window>): Flow<boolean> {
  const { game, ship, copy, subject, moment } = context;
  const choice = ability.prepare ? yield* ability.prepare(context) : undefined;
  // Its owner may have conceded while choosing.
  if (choice === null || (ability.prepare && !isInPlay(ship))) return false;
  yield* ability.cost?.pay(context) ?? NOTHING;
  if ((ability.frequency ?? "oncePerRound") === "oncePerRound") ship.turn.used.push(ability.id);

  const initiation: Initiation = { ability: ability.id, isAction: ability.window === "action", cancelled: false };
  yield* openWindow(game, "initiated", ship, initiation);
  const { isAction, cancelled } = initiation;
  if (ability.frequency !== "compulsory" || cancelled) {
    game.emit({ type: "abilityUsed", ship: ship.id, ability: ability.id, label, isAction, cancelled });
  }
  if (cancelled) return true;

  yield* ability.resolve({ game, ship, copy, subject, moment, target, choice }) ?? NOTHING;
  if (isAction) yield* openWindow(game, "afterAction", ship, initiation);
  return true;
}

function* pickOffer<Window extends WindowName>(
  window: Window,
  subject: Combatant,
  offers: readonly Offer<Window>[],
): Flow<Offer<Window> | undefined> {
  const isAction = window === "action";
  const choice = yield* choose({
    seat: required(offers[0], "offer").context.ship.seat,
    topic: isAction ? "action" : "ability",
    ship: subject.id,
    text: `${labelOf(subject)}: ${QUESTIONS[window] ?? "use an ability?"}`,
    options: [...offers.map(({ id, label }) => ({ id, label })), { id: PASS, label: isAction ? "No action" : "Done" }],
    default: PASS,
  });
  return offers.find(({ id }) => id === choice);
}

function* runWindow<Window extends WindowName>(
  game: Game,
  window: Window,
  subject: Combatant,
  moment: Moments[Window],
  firstOffers: Offer<Window>[],
): Flow {
  const used: Offer<Window>[] = [];
  const passed: number[] = [];
  const wasInPlay = isInPlay(subject);
  let offers = firstOffers;
  while (offers.length > 0) {
    const seat = required(offers[0], "offer").context.ship.seat;
    const own = offers.filter(({ context }) => context.ship.seat === seat);
    const offer =
      offers.find(({ ability }) => ability.frequency === "compulsory") ?? (yield* pickOffer(window, subject, own));
    if (!offer) passed.push(seat);
    else if (yield* perform(offer)) used.push(offer);
    // A ship gets one action, and a window closes on a ship that it has destroyed.
    if ((window === "action" && used.length > 0) || isInPlay(subject) !== wasInPlay) return;
    offers = offersIn(game, window, subject, moment, used).filter(
      ({ ability, context }) => ability.frequency === "compulsory" || !passed.includes(context.ship.seat),
    );
  }
}

/** Resolves the compulsory abilities, then offers each seat its optional ones until it passes. */
export function openWindow<Window extends WindowName>(
  game: Game,
  window: Window,
  subject: Combatant,
  moment: Moments[Window],
): Flow | readonly never[] {
  if (!game.book.abilities(window)) return NOTHING;
  const offers = offersIn(game, window, subject, moment, NOTHING);
  return offers.length === 0 ? NOTHING : runWindow(game, window, subject, moment, offers);
}

type PhaseWindow = { [Window in WindowName]: Moments[Window] extends null ? Window : never }[WindowName];

export function* openForEachShip(game: Game, window: PhaseWindow): Flow {
  if (!game.book.abilities(window)) return;
  for (const ship of game.board.ships) {
    if (ship.status === "active") yield* openWindow(game, window, ship, null);
  }
}
