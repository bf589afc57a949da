import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { displayName } from "../../../../shared/catalog/describe.ts";
import { formatMessage, type Question } from "../../../../shared/fleet/import/index.ts";
import { CardFacts } from "../cards/card-facts.tsx";

interface QuestionProps {
  readonly question: Question;
  readonly answer: string | undefined;
  readonly onAnswer: (cardId: string) => void;
}

export function QuestionFields({ question, answer, onAnswer }: QuestionProps): VNode {
  const { candidates, blocking } = question;
  const group = useId();
  const taken = answer ?? (blocking ? undefined : candidates[0]?.id);
  return (
    <fieldset class="fleet-question">
      <legend class={taken ? undefined : "warn"}>
        {formatMessage(question)}{" "}
        {blocking ? "Which is it?" : "They cost the same; check that the right one is marked."}
      </legend>
      {candidates.map((card) => (
        <label key={card.id}>
          <input type="radio" name={group} checked={card.id === taken} onChange={() => onAnswer(card.id)} />
          <span class="fleet-card">
            <span class="fleet-line">
              <strong>{displayName(card)}</strong>
              <span class="fleet-cost">{card.cost} SP</span>
            </span>
            <CardFacts card={card} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}
