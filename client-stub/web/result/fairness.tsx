import type { VNode } from "preact";
import { type Receipt, drawProblem, receiptProblem } from "../../../shared/fairness/check-draws.ts";
import type { Replay } from "../../../shared/protocol/replay.ts";

interface FairnessProps {
  readonly replay: Replay;
  /** What this browser kept from before the match, if it played. */
  readonly receipt: Receipt | undefined;
}

export function Fairness({ replay, receipt }: FairnessProps): VNode {
  if (!replay.audit)
    return <p class="muted">The dice can be checked once this match’s event is over and its seed is revealed.</p>;
  const problem = receipt
    ? receiptProblem(replay, receipt)
    : drawProblem(replay.events, replay.commitment, replay.audit);
  if (problem)
    return (
      <p class="problem" role="alert">
        <b>✕ The dice check failed:</b> {problem}.
      </p>
    );
  return receipt ? (
    <p>
      <b class="good">✓ The dice were fair.</b> Every roll follows from the seed that the server committed to
      beforehand, mixed with your own random value.
    </p>
  ) : (
    <p>
      <b class="good">✓ The dice match the seed.</b> Only a browser that readied a seat can also check that the seed was
      fixed beforehand.
    </p>
  );
}
