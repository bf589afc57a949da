import type { Combatant, Ship } from "../../../shared/protocol/board.ts";
import { isInPlay, labelOf, sideOf } from "../../../shared/protocol/pieces.ts";
import { type CardMode, type Option, PASS } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { ask } from "../ask.ts";
import type { Flow, Game } from "../game.ts";
import { NONE } from "./modifiers.ts";
import type { Moments, WindowName } from "./moments.ts";
import { type Offer, isCard, isFaceDown, offersIn } from "./offers.ts";
import { perform } from "./perform.ts";

const QUESTIONS: Partial<Record<WindowName, string>> = {
  action: "choose an action",
  dialRevealed: "change the maneuver?",
  afterMove: "use an ability after moving?",
  attacked: "respond to the attack?",
  rollAttackDice: "use an ability before rolling?",
  opposeAttackDice: "modify the attacker's dice",
  modifyAttackDice: "modify your attack dice",
  rollDefenseDice: "use an ability before rolling defense?",
  opposeDefenseDice: "modify the defender's dice",
  modifyDefenseDice: "modify your defense dice",
  diceRolled: "change the roll?",
  losingCards: "protect a card?",
  destructionDue: "save the ship?",
};

/** A face-down card always asks, so that its owner's settings cannot give it away. */
function modeOf<Window extends WindowName>({ context: { game, copy } }: Offer<Window>): CardMode {
  return (isCard(copy) && !copy.faceDown && game.secrets.cardModes[copy.uid]) || "ask";
}

/** A face-down card's abilities are all optional, since using one shows the card. */
function isForced<Window extends WindowName>({ ability, context }: Offer<Window>): boolean {
  return ability.frequency === "compulsory" && !isFaceDown(context.copy);
}

export function isWanted<Window extends WindowName>(offer: Offer<Window>): boolean {
  return isForced(offer) || modeOf(offer) !== "never";
}

function asOption<Window extends WindowName>({ id, label, source, ability, context }: Offer<Window>): Option {
  if (!ability.hint) return { id, label };
  return {
    id,
    label,
    hint: Math.round(ability.hint(context) * 100) / 100 + 0,
    card: isCard(context.copy) ? source.id : "",
  };
}

/** It asks even when only decoys are on offer, because silence would show what a face-down card is not. */
export function* pickOffer<Window extends WindowName>(
  subject: Combatant,
  offers: readonly Offer<Window>[],
  question?: string,
): Flow<Offer<Window> | undefined> {
  const { ability, context } = required(offers[0], "offer");
  const isAction = ability.window === "action";
  const real = offers.filter(({ isDecoy }) => !isDecoy);
  const options = real.map(asOption);
  options.push({ id: PASS, label: isAction && !question ? "No action" : "Done" });
  const choice = yield* ask({
    kind: "choice",
    seat: context.ship.seat,
    topic: isAction ? "action" : "ability",
    ship: (isAction ? subject : context.ship).id,
    text: `${labelOf(isAction ? subject : context.ship)}: ${question ?? QUESTIONS[ability.window] ?? "use an ability?"}`,
    options,
    default: PASS,
  });
  return real.find(({ id }) => id === choice);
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
  let mayUseUnasked = true;
  for (let offers = firstOffers; offers.length > 0;) {
    let offer = offers.find(isForced);
    if (!offer) {
      const { seat } = required(offers.map(({ context }) => context.ship).sort(byInitiative(game))[0], "offer");
      const own = offers.filter(({ context }) => context.ship.seat === seat);
      const isSoleWay = ({ ability }: Offer<Window>): boolean =>
        own.filter((other) => other.ability === ability).length === 1;
      offer = mayUseUnasked
        ? own.find((each) => modeOf(each) === "always" && !each.isDecoy && isSoleWay(each))
        : undefined;
      offer ??= yield* pickOffer(subject, own);
      if (!offer) passed.push(seat);
    }
    if (offer && (yield* perform(offer))) used.push(offer);
    else mayUseUnasked = false;
    // A window closes on a ship that it has destroyed.
    if (isInPlay(subject) !== wasInPlay) return;
    offers = offersIn(game, window, subject, moment, used).filter(
      (each) => isForced(each) || (isWanted(each) && !passed.includes(each.context.ship.seat)),
    );
  }
}

function byInitiative({ board }: Game): (a: Ship, b: Ship) => number {
  return (a, b) => sideOf(board, a.seat).initiative - sideOf(board, b.seat).initiative;
}

/** Resolves the compulsory abilities, then offers each seat all its optional ones at once, until it passes. */
export function openWindow<Window extends WindowName>(
  game: Game,
  window: Window,
  subject: Combatant,
  moment: Moments[Window],
): Flow | readonly never[] {
  if (!game.book.abilities(window)) return NONE;
  const offers = offersIn(game, window, subject, moment);
  return offers.length === 0 ? NONE : runWindow(game, window, subject, moment, offers.filter(isWanted));
}

type PhaseWindow = { [Window in WindowName]: Moments[Window] extends null ? Window : never }[WindowName];

/** In order of initiative. */
export function* openForEachShip(game: Game, window: PhaseWindow, status: Ship["status"] = "active"): Flow {
  if (!game.book.abilities(window)) return;
  for (const ship of game.board.ships.toSorted(byInitiative(game))) {
    if (ship.status === status) yield* openWindow(game, window, ship, null);
  }
}
