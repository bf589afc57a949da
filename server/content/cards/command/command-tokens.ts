import type { CardAboard } from "../../../../shared/protocol/board.ts";
import { choose } from "../../../rules/ask.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Moments, WindowName } from "../../../rules/timing/moments.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, does, labelled, silently, when, worth } from "../vocabulary/clauses.ts";
import { type Part, card, may, must } from "../vocabulary/declare.ts";
import { addsDice, rerolls, setsDice } from "../vocabulary/dice.ts";
import { freeAction } from "../vocabulary/free-actions.ts";
import { thisCard } from "../vocabulary/ships.ts";
import { fleetOf, onceForFleet } from "./fleet.ts";

const TOKENS_TAKEN = 5;
const SEPARATOR = ", ";

/** The card's note lists the tokens that are left, for all to see. */
function heldOn({ note }: CardAboard): string[] {
  return note === "" ? [] : note.split(SEPARATOR);
}

function hold(resource: CardAboard, names: readonly string[]): void {
  resource.note = names.join(SEPARATOR);
  resource.tokens = names.length;
}

function token<Window extends WindowName>(
  name: string,
  window: Window,
  ...clauses: Clause<Moments[Window]>[]
): { name: string; part: Part } {
  const spent: Clause = {
    when: (context) => heldOn(thisCard(context)).includes(name),
    pay: (context) =>
      hold(
        thisCard(context),
        heldOn(thisCard(context)).filter((held) => held !== name),
      ),
  };
  return { name, part: may(window, labelled(name), spent, onceForFleet("commandToken"), ...clauses) };
}

/** A token is gone for good, so a bot keeps it for an action that counts. */
const whenItCounts = worth(-0.55);

/** The most useful against the Cube come first. */
const TOKENS = [
  token("set an attack die", "rollAttackDice", setsDice(1)),
  token("reroll attack dice", "modifyAttackDice", rerolls()),
  token("Battle Stations", "action", freeAction(["battleStations"]), whenItCounts),
  token("Target Lock", "action", freeAction(["targetLock"]), whenItCounts),
  token("add an attack die", "rollAttackDice", addsDice(1)),
  token("Evade", "action", freeAction(["evade"]), whenItCounts),
  token("set a defense die", "rollDefenseDice", setsDice(1)),
  token("add a defense die", "rollDefenseDice", addsDice(1)),
  token("reroll defense dice", "modifyDefenseDice", rerolls()),
  token("Scan", "action", freeAction(["scan"]), whenItCounts),
];

function* takeTokens(context: Context<unknown>): Flow {
  const { ship } = context;
  const resource = thisCard(context);
  while (resource.tokens < TOKENS_TAKEN) {
    const held = heldOn(resource);
    const options = TOKENS.filter(({ name }) => !held.includes(name)).map(({ name }) => ({ id: name, label: name }));
    const text = `Choose Command Token ${held.length + 1} of ${TOKENS_TAKEN}`;
    hold(resource, [...held, yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options })]);
  }
}

export const commandTokens: readonly Source[] = card(
  "4002",
  must(
    "setup",
    silently,
    when((context) => fleetOf(context)[0] === context.ship),
    does(takeTokens),
  ),
  ...TOKENS.map(({ part }) => part),
);
