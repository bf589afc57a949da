import { answerProblem } from "../../shared/protocol/answers.ts";
import { sideOf } from "../../shared/protocol/pieces.ts";
import type { Signal } from "../../shared/protocol/prompts.ts";
import { required } from "../../shared/required.ts";
import type { Program, Ruleset } from "../engine/types.ts";
import { standardActions } from "./actions/action-bar.ts";
import { cardModeProblem, setCardMode } from "./cards/modes.ts";
import { tokenSpending } from "./combat/token-spending.ts";
import { criticalDamage } from "./damage/criticals.ts";
import { type AttackWing, type Flow, type Game, type State, type Step, type StepRule, doNext } from "./game.ts";
import { activate, endActivation, startActivation } from "./phases/activation.ts";
import { endCombat, fire, startCombat } from "./phases/combat.ts";
import { endPhase } from "./phases/end-phase.ts";
import { drawInitiative, readSkills, startPhase } from "./phases/order.ts";
import { plan, startRound } from "./phases/planning.ts";
import { Book } from "./timing/book.ts";
import type { Source } from "./timing/source.ts";
import { openWindow } from "./timing/window.ts";

export type ScenarioSignal = Exclude<Signal, { type: "setCardMode" }>;

/** What a scenario adds to the base game. */
export interface Scenario {
  readonly stepsAt: Game["scenarioSteps"];
  readonly steps: Readonly<Record<string, StepRule>>;
  readonly sources: readonly Source[];
  betweenSteps(game: Game): void;
  signalProblem(game: Game, signal: ScenarioSignal): string | undefined;
  applySignal(game: Game, signal: ScenarioSignal): ReturnType<Program<AttackWing>["applySignal"]>;
}

export const FIRST_STEP: Step = { name: "setUp" };

function* prepareShips(game: Game): Flow {
  for (const ship of game.board.ships) yield* openWindow(game, "setup", ship, null);
  readSkills(game);
}

function setUp(game: Game): void {
  startPhase(game, "setup");
  drawInitiative(game);
  doNext(game, { name: "prepareShips" }, ...game.scenarioSteps.setup, { name: "startRound" });
}

const BASE_STEPS = {
  setUp,
  prepareShips,
  startRound,
  plan,
  startActivation,
  activate,
  endActivation,
  startCombat,
  fire,
  endCombat,
  endPhase,
};

function* run(rule: StepRule, game: Game, step: Step): Flow {
  yield* rule(game, step) ?? [];
}

/** The rules of every card that has any. */
export interface CardRules {
  readonly byId: ReadonlyMap<string, Source>;
  /** What any card may rely on. A match with no such cards goes without. */
  readonly common: readonly Source[];
}

function cardSources({ board }: State, { byId, common }: CardRules): Source[] {
  const cards = [...board.sides, ...board.ships].flatMap((holder) => holder.cards);
  const ids = new Set(cards.map(({ id }) => id));
  const backs = new Set<unknown>(cards.filter(({ faceDown }) => faceDown).map(({ type }) => type));
  if (backs.size === 0 && !cards.some(({ id }) => byId.has(id))) return [];
  // Every card that a face-down one could be takes part, since each may force a prompt.
  const inMatch = [...byId.values()].filter(({ id, hidesAs }) => ids.has(id) || backs.has(hidesAs));
  const brought = inMatch.flatMap(({ brings = [] }) => brings);
  // A card that another turns into has one set of rules, however it came to be in the match.
  return [...inMatch, ...brought.map((each) => (each.kind === "cards" && byId.get(each.id)) || each), ...common];
}

/** Cards change in play, so only an order that ignores them lets a restored match list its options as the original did. */
function fixedOrder({ byId, common }: CardRules): (sources: readonly Source[]) => Source[] {
  const cards = [...byId.values()];
  const every = [...new Set([...cards, ...cards.flatMap(({ brings = [] }) => brings), ...common])];
  const ranks = new Map(every.map((source, rank) => [source, rank]));
  const rankOf = (source: Source): number => required(ranks.get(source), "rank of the source");
  return (sources) => [...new Set(sources)].sort((a, b) => rankOf(a) - rankOf(b));
}

export function attackWing(scenario: Scenario, cards: CardRules): Ruleset<AttackWing> {
  const steps = new Map<string, StepRule>(Object.entries({ ...BASE_STEPS, ...scenario.steps }));
  const standing = [standardActions, tokenSpending, ...criticalDamage];
  const inOrder = fixedOrder(cards);
  return (state, host) => {
    const { board, secrets, agenda } = state;
    const book = new Book([...standing, ...inOrder(cardSources(state, cards)), ...scenario.sources]);
    const game: Game = { board, secrets, agenda, book, scenarioSteps: scenario.stepsAt, ...host };
    return {
      nextStep: () => {
        scenario.betweenSteps(game);
        const step = agenda.shift();
        return step && run(required(steps.get(step.name), "rule for the step"), game, step);
      },
      answerProblem,
      signalProblem: (signal) =>
        signal.type === "setCardMode" ? cardModeProblem(game, signal) : scenario.signalProblem(game, signal),
      applySignal: (signal) =>
        signal.type === "setCardMode" ? setCardMode(game, signal) : scenario.applySignal(game, signal),
      hasLeft: (seat) => sideOf(board, seat).conceded,
    };
  };
}
