import type { Phase } from "../../../shared/protocol/board.ts";

const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  setup: "Setup",
  planning: "Planning",
  activation: "Activation",
  combat: "Combat",
  end: "End Phase",
  finished: "Finished",
};

export function phaseTitle({ round, phase }: { round: number; phase: Phase }): string {
  return round === 0 ? PHASE_NAMES[phase] : `Round ${round}: ${PHASE_NAMES[phase]}`;
}
