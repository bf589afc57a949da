import assert from "node:assert/strict";
import { RULES } from "../../server/content/rules.ts";
import { wolf359 } from "../../server/content/wolf-359/scenario.ts";
import { initialState } from "../../server/content/wolf-359/setup.ts";
import { Session, firstSave } from "../../server/engine/session.ts";
import { stepsOfRound } from "../../server/rules/phases/planning.ts";
import { DIE_FACES } from "../../shared/odds/dice.ts";
import { COLORS, shipById } from "../../shared/protocol/pieces.ts";

export { CUBE_WEST_FACE, ship, wreck } from "./ship.ts";

const FIRST_STEP = { activation: "startActivation", combat: "startCombat", volley: "declareVolley", end: "endPhase" };
const SEATS = COLORS.map((color) => color.toLowerCase());

/** A card's test swaps these for rules that lack the card. */
export const rulesInUse = { current: RULES };

function arrange(state, builders, { phase, round, wrecks }) {
  const { board, secrets } = state;
  for (const [index, { spec }] of builders.entries()) {
    const placed = Object.assign(board.ships[index], { status: "active", x: 50, y: 60 + index * 90 }, spec.fields);
    placed.criticals = spec.criticals.map((id) => ({ id, round: round - 1 }));
    for (const card of placed.cards) Object.assign(card, spec.cardFields[card.id]);
    secrets.faceDownDamage[placed.id] = Array(placed.faceDownDamage).fill("directHit");
    secrets.dials[placed.id] = spec.maneuver ?? "straight-2";
  }
  for (const [seat, side] of board.sides.entries()) side.initiative = seat;
  board.obstacles = wrecks;
  board.round = phase === "planning" ? round - 1 : round;
  board.phase = phase === "volley" ? "combat" : phase;
  const steps = stepsOfRound(wolf359.stepsAt);
  const rest = steps.slice(steps.findIndex(({ name }) => name === (FIRST_STEP[phase] ?? "startRound")));
  state.agenda = [{ name: "prepareShips" }, ...rest];
}

/** Dice fall as scripted, and blank once the script runs out. Unscripted lots and damage cards take the first. */
function scriptedChance(script, stateNow) {
  return (index, _sides, purpose) => {
    assert.ok(index < 2000, "blank dice can never settle a draw: script the roll-off, or keep a ship alive");
    if (purpose === "lot") return script.lots.shift() ?? 0;
    const [options, wanted] = purpose.startsWith("deck")
      ? [stateNow().secrets.decks[purpose.at(-1)].cards, script.deals.shift() ?? "injuredCaptain"]
      : [DIE_FACES[purpose], script.rolls.shift() ?? "blank"];
    assert.ok(options.includes(wanted) || wanted === "injuredCaptain", `${purpose} cannot give ${wanted}`);
    return Math.max(0, options.indexOf(wanted));
  };
}

/**
 * A match in progress, to be played through its prompts alone.
 *
 * - `red`, `blue`, `green`, `gold`: lists of `ship(...)`, whose ids become "red-1" and so on.
 * - `phase`: "setup", "planning", "activation", "combat", "volley" or "end".
 * - `rolls`, `deals`, `lots`: what chance gives first. Methods of the same names add more.
 * - `fleets`: further fields of a seat's fleet, by colour. `edit(state)` makes any other change before play.
 *
 * After every input, a twin restored from the save must equal the game.
 */
export function table(options) {
  const {
    phase = "combat",
    round = 1,
    wrecks = [],
    rules = rulesInUse.current,
    rolls = [],
    deals = [],
    lots = [],
  } = options;
  const colors = SEATS.filter((color, seat) => seat < 2 || options[color]);
  const fleets = colors.map((color) => ({
    name: color,
    ships: (options[color] ?? []).map(({ spec }) => ({ ship: spec.card, cards: spec.cards })),
    ...options.fleets?.[color],
  }));
  const first = initialState(fleets);
  if (phase !== "setup")
    arrange(
      first,
      colors.flatMap((color) => options[color] ?? []),
      { phase, round, wrecks },
    );
  options.edit?.(first);

  const script = { rolls: [...rolls], deals: [...deals], lots: [...lots] };
  let state;
  const ruleset = (bound, host) => rules((state = bound), host);
  const session = new Session(firstSave(first), { ruleset, chance: scriptedChance(script, () => state) });
  const log = session.takeEvents();

  function input(apply) {
    apply();
    log.push(...session.takeEvents());
    const chance = () => assert.fail("the twin needed a draw that is not on the tape");
    const twin = new Session(JSON.parse(JSON.stringify(session.save())), { ruleset: rules, chance });
    assert.deepEqual([twin.state, twin.prompts], [session.state, session.prompts]);
    return game;
  }

  function player(seat) {
    const self = {
      get prompt() {
        return session.prompts.find((prompt) => prompt.seat === seat);
      },
      /** The ids of the options in the seat's prompt. */
      get options() {
        return self.prompt?.options?.map(({ id }) => id) ?? [];
      },
      get score() {
        return state.board.sides[seat].score;
      },
      answer(answer, { rolls: faces = [] } = {}) {
        assert.ok(self.prompt, `${SEATS[seat]} has no prompt; the game asks: ${game.prompt?.text}`);
        game.rolls(...faces);
        return input(() => session.answer(seat, self.prompt.id, answer));
      },
      /** Takes an option by its id, or by a pattern that its label matches. */
      choose(wanted, chance?) {
        const option = self.prompt?.options?.find(({ id, label }) => id === wanted || wanted.test?.(label));
        assert.ok(option, `no option ${wanted} in ${JSON.stringify(self.prompt ?? game.prompt)}`);
        return self.answer(option.id, chance);
      },
      pass: (chance?) => self.choose("pass", chance),
      /** Fires the primary weapon at the Cube. */
      attack: (chance?) => self.choose("primary:cube", chance),
      /** One maneuver for each ship, in the fleet's order. */
      plan: (...maneuvers) =>
        self.answer(Object.fromEntries(self.prompt.ships.map(({ ship }, index) => [ship, maneuvers[index]]))),
      setCardMode: (card, mode) => input(() => session.signal({ type: "setCardMode", seat, card: card.uid, mode })),
      concede: () => input(() => session.signal({ type: "concede", seat })),
      stop: () => input(() => session.signal({ type: "stop", seat })),
    };
    return self;
  }

  const extend =
    (list) =>
    (...items) => (list.push(...items), game);
  const game = {
    ...Object.fromEntries(colors.map((color, seat) => [color, player(seat)])),
    session,
    script,
    board: session.state.board,
    /** The first that is still unanswered. */
    get prompt() {
      return session.unanswered[0];
    },
    ship: (id = "red-1") => shipById(state.board, id),
    /** A card aboard a ship, by its id. */
    card: (id, shipId = "red-1") => game.ship(shipId).cards.find((card) => card.id === id),
    events: (type?) => log.filter((event) => type === undefined || event.type === type),
    /** How many dice each roll had, for a reason such as "attack", "defense" or "reroll", by one ship or "cube". */
    diceRolled: (reason, id = "red-1") =>
      log.flatMap((event) =>
        event.type === "diceRolled" && event.reason === reason && event.ship === id ? [event.faces.length] : [],
      ),
    rolls: extend(script.rolls),
    deals: extend(script.deals),
    lots: extend(script.lots),
    timeUp: () => input(() => session.signal({ type: "timeUp" })),
    /** Gives each prompt its default (to fire, but to take no action or ability) until `isThere` passes. */
    skipUntil(isThere) {
      for (let steps = 0; !isThere(game.prompt, game); steps++) {
        assert.ok(game.prompt && steps < 500, "the game never got there");
        game[SEATS[game.prompt.seat]].answer(game.prompt.default);
      }
      return game;
    },
    /** Skips until an option is on offer, by its id or a pattern for its label, and takes it. */
    use(wanted, chance?) {
      game.skipUntil((prompt) => prompt?.options?.some(({ id, label }) => id === wanted || wanted.test?.(label)));
      return game[SEATS[game.prompt.seat]].choose(wanted, chance);
    },
    /** Skips to the next Planning Phase's dials, or to the end of the match. */
    finishRound() {
      const current = state.board.round;
      return game.skipUntil((prompt) => !prompt || (prompt.kind === "plan" && state.board.round > current));
    },
  };
  return game;
}
