import type { VNode } from "preact";
import { type ShownMatch, playerLabel } from "../match/shown-match.ts";

interface OutcomeProps {
  readonly match: ShownMatch;
  readonly showsResult: boolean;
  readonly onShowResult: (showsResult: boolean) => void;
}

export function Outcome({ match, showsResult, onShowResult }: OutcomeProps): VNode {
  return (
    <div class="panel row spread">
      <span role="status">Won by {playerLabel(match, match.board.winner)}.</span>
      <button type="button" class="small" onClick={() => onShowResult(!showsResult)}>
        {showsResult ? "See the table" : "See the result"}
      </button>
    </div>
  );
}
