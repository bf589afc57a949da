import { answerProblem } from "../../shared/protocol/answers.ts";
import { sideOf } from "../../shared/protocol/pieces.ts";
import type { Signal } from "../../shared/protocol/prompts.ts";
import { required } from "../../shared/required.ts";
import type { Program, Ruleset } from "../engine/types.ts";
import { standardActions } from "./actions/action-bar.ts";
import { tokenSpending } from "./combat/tokens.ts";
import { criticalDamage } from "./damage/criticals.ts";
import { type AttackWing, type Flow, type Game, type Step, type StepRule, doNext } from "./game.ts";
import { activate, endActivation, startActivation } from "./phases/activation.ts";
import { fire, startCombat } from "./phases/combat.ts";
import { endPhase } from "./phases/end-phase.ts";
import { drawInitiative, startPhase } from "./phases/order.ts";
import { plan, startRound } from "./phases/planning.ts";
import { Book } from "./timing/book.ts";
import type { Source } from "./timing/source.ts";

/** What a scenario adds to the base game. */
export interface Scenario {
  readonly stepsAt: Game["scenarioSteps"];
  readonly steps: Readonly<Record<string, StepRule>>;
  readonly sources: readonly Source[];
  signalProblem(game: Game, signal: Signal): string | undefined;
  applySignal(game: Game, signal: Signal): ReturnType<Program<AttackWing>["applySignal"]>;
}

export const FIRST_STEP: Step = { name: "setUp" };

function setUp(game: Game): void {
  startPhase(game, "setup");
  drawInitiative(game);
  doNext(game, ...game.scenarioSteps.setup, { name: "startRound" });
}

const BASE_STEPS = { setUp, startRound, plan, startActivation, activate, endActivation, startCombat, fire, endPhase };

function* run(rule: StepRule, game: Game, step: Step): Flow {
  yield* rule(game, step) ?? [];
}

/** `cards` gives the abilities of each card that has any, by id. */
export function attackWing(scenario: Scenario, cards: ReadonlyMap<string, Source>): Ruleset<AttackWing> {
  const steps = new Map<string, StepRule>(Object.entries({ ...BASE_STEPS, ...scenario.steps }));
  const standing = [standardActions, tokenSpending, ...criticalDamage, ...scenario.sources];
  return ({ board, secrets, agenda }, host) => {
    const inMatch = new Set(board.ships.flatMap((ship) => ship.cards.flatMap(({ id }) => cards.get(id) ?? [])));
    const book = new Book([...standing, ...inMatch]);
    const game: Game = { board, secrets, agenda, book, scenarioSteps: scenario.stepsAt, ...host };
    return {
      nextStep: () => {
        const step = agenda.shift();
        return step && run(required(steps.get(step.name), "rule for the step"), game, step);
      },
      answerProblem,
      signalProblem: (signal) => scenario.signalProblem(game, signal),
      applySignal: (signal) => scenario.applySignal(game, signal),
      hasLeft: (seat) => sideOf(board, seat).conceded,
    };
  };
}
