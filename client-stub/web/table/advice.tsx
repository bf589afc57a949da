import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import { labelOf, shipById } from "../../../shared/protocol/pieces.ts";
import type { Advice, Answer } from "../../../shared/protocol/prompts.ts";
import type { Board, Prompt } from "../../connection/index.ts";
import { client } from "../player.ts";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";

function inWords(board: Board, prompt: Prompt, answer: Answer): string {
  switch (prompt.kind) {
    case "choice":
      return prompt.options.find(({ id }) => id === answer)?.label ?? "";
    case "plan":
      return Object.entries(answer as typeof prompt.default)
        .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
        .map(([ship, maneuver]) => `${labelOf(shipById(board, ship))}: ${maneuverById(maneuver).label}`)
        .join("; ");
    case "place": {
      const { piece, x, y } = answer as typeof prompt.default;
      return `${prompt.pieces.find(({ id }) => id === piece)?.name}, ${Math.round(x)} mm east and ${Math.round(y)} mm north`;
    }
    case "shields":
    case "echo":
    case "dice":
      return "The choice that was shown first";
  }
}

interface AdviceProps {
  readonly table: string;
  readonly board: Board;
  readonly prompt: Prompt;
  readonly onFollow: (answer: Answer) => void;
}

/** What the admiral bot would do. */
export function AdmiralsAdvice({ table, board, prompt, onFollow }: AdviceProps): VNode {
  const [hint, setHint] = useState<Advice>();
  const task = useTask();
  return (
    <div class="row">
      {hint?.prompt === prompt.id ? (
        <>
          <span role="status">{inWords(board, prompt, hint.answer)}.</span>
          <button type="button" class="small" onClick={() => onFollow(hint.answer)}>
            Do that
          </button>
        </>
      ) : (
        <button
          type="button"
          class="small"
          disabled={task.isBusy}
          onClick={() => task.run(async () => setHint(await client.hint(table)))}
        >
          Ask the admiral
        </button>
      )}
      <Problem text={task.problem} />
    </div>
  );
}
