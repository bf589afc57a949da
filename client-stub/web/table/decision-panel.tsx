import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board, Prompt } from "../../connection/index.ts";
import { playerLabel } from "../match/shown-match.ts";
import { Decision } from "../prompts/decision.tsx";
import { PreviewsContext } from "../prompts/previews.ts";
import { delayNote } from "../lobby/labels.ts";
import { Hint } from "../prompts/hint.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import { listOf } from "../ui/words.ts";
import { AdmiralsAdvice } from "./advice.tsx";
import { Countdown } from "./countdown.tsx";
import type { TableProps } from "./table-props.ts";

function OwnDecision({ connection, view, board, prompt }: TableProps & { board: Board; prompt: Prompt }): VNode {
  const task = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  const isAlone = view.seats.filter(({ bot }) => !bot).length === 1;
  const sealed = view.own?.sealedAnswer;
  const deadline = view.seats[prompt.seat]?.deadline;
  // The button that gave the last answer is gone, so the keyboard carries on from the new question.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [sealed === undefined]);
  const answer = (chosen: Prompt["default"]): void => {
    if (!task.isBusy) task.run(() => connection.answer(prompt, chosen));
  };
  return (
    <section
      class={sealed === undefined ? "panel stack decision mine" : "panel stack decision"}
      aria-label="Your decision"
      data-prompt={prompt.id}
    >
      <div class="row spread">
        <h2 ref={heading} tabindex={-1}>
          {prompt.text}
        </h2>
        {!!deadline && <Countdown connection={connection} to={deadline} />}
      </div>
      <fieldset class="stack" disabled={view.pausedAt > 0} aria-busy={task.isBusy}>
        <PreviewsContext.Provider value={view.settings.previews}>
          <Decision prompt={prompt} board={board} sealed={sealed} onAnswer={answer} />
        </PreviewsContext.Provider>
        {isAlone && <AdmiralsAdvice table={connection.id} board={board} prompt={prompt} onFollow={answer} />}
      </fieldset>
      <Problem text={task.problem} />
      <Hint prompt={prompt} />
    </section>
  );
}

export function DecisionPanel({ connection, view, board }: TableProps & { board: Board }): VNode {
  const prompt = view.own?.prompt;
  if (prompt) return <OwnDecision key={prompt.id} connection={connection} view={view} board={board} prompt={prompt} />;
  const players = view.seats.map(({ name }) => name);
  const deciding = view.seats.flatMap((seat, index) => (seat.deciding ? [playerLabel({ players }, index)] : []));
  return (
    <p class="panel muted" role="status">
      {!view.own && `You are watching${delayNote(view.settings)}. `}
      {deciding.length > 0 && `Waiting for ${listOf(deciding)}.`}
    </p>
  );
}
