import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { displayName } from "../../../../shared/catalog/describe.ts";
import type { BoosterId } from "../../../../shared/catalog/sets.ts";
import { checkFleet, type Verdict } from "../../../../shared/fleet/check.ts";
import type { Fleet } from "../../../../shared/fleet/fleet.ts";
import type { Format } from "../../../../shared/fleet/formats.ts";
import { importFleets, type ImportedSquad } from "../../../../shared/fleet/import/index.ts";
import type { PricedCard } from "../../../../shared/fleet/ship-price.ts";
import { required } from "../../../../shared/required.ts";
import { Problems, Warnings } from "../problems.tsx";
import { limitOf, titleOf } from "../words.ts";
import { Messages } from "./messages.tsx";
import { QuestionFields } from "./question.tsx";

export interface ReadingProps {
  readonly format: Format;
  readonly booster?: BoosterId;
  /** The buttons that take the fleet, once it has been read. */
  readonly actions: (fleet: Fleet, verdict: Verdict) => ComponentChildren;
}

function PreviewLine({ name, cost, cards }: { name: string; cost?: number; cards: readonly PricedCard[] }): VNode {
  return (
    <li>
      <p class="fleet-line">
        <span>{name}</span>
        {cost !== undefined && <span class="fleet-cost">{cost}</span>}
      </p>
      <p class="note">{cards.map((line) => `${displayName(line.card)} (${line.cost})`).join(", ")}</p>
    </li>
  );
}

function Preview({ fleet, format, booster, actions }: ReadingProps & { fleet: Fleet }): VNode {
  const verdict = checkFleet(fleet, format, booster);
  const { ships, resources, sideboard, total } = verdict.price;
  return (
    <section class="fleet-row" aria-label="Fleet as read">
      <div class="fleet-line">
        <div class="row">
          <h3>{titleOf(fleet)}</h3>
          {verdict.legal && <span class="tag good">Legal</span>}
        </div>
        <span class="fleet-cost">
          {total} / {limitOf(format)}
        </span>
      </div>
      <ul class="plain-list">
        {ships.map(({ ship, cards, cost }, index) => (
          <PreviewLine key={index} name={displayName(ship.card)} cost={cost} cards={cards} />
        ))}
        {resources.map(({ card, cost }) => (
          <PreviewLine key={card.id} name={`Resource: ${card.name}`} cost={cost} cards={[]} />
        ))}
        {sideboard.length > 0 && <PreviewLine name="Sideboard" cards={sideboard} />}
      </ul>
      <Problems verdict={verdict} />
      <Warnings verdict={verdict} />
      <div class="row">{actions(fleet, verdict)}</div>
    </section>
  );
}

type Answers = Readonly<Record<string, string>>;

/** Answers are keyed by line, so after the text is edited they stand only where the same question is still asked. */
function stillFitting(answers: Answers, { questions }: ImportedSquad): Answers {
  const fitting = questions.flatMap(({ id, candidates }) =>
    candidates.filter((card) => card.id === answers[id]).map((card) => [id, card.id] as const),
  );
  return Object.fromEntries(fitting);
}

export function Reading(props: ReadingProps & { text: string; onShowLine: (line: number) => void }): VNode {
  const { text, onShowLine } = props;
  const { prices } = props.format;
  const [wanted, setWanted] = useState(0);
  const [given, setGiven] = useState<{ text: string; answers: Answers }>({ text, answers: {} });
  const setAnswers = (answers: Answers): void => setGiven({ text, answers });
  const squads = useMemo(() => importFleets(text, { prices }), [text, prices]);
  const index = wanted < squads.length ? wanted : 0;
  const unanswered = required(squads[index], "squad");
  const answers = given.text === text ? given.answers : stillFitting(given.answers, unanswered);
  const squad = useMemo(
    () =>
      Object.keys(answers).length > 0 ? required(importFleets(text, { prices, answers })[index], "squad") : unanswered,
    [unanswered, given],
  );
  // An answered question stays on show, so that the answer can be changed.
  const questions = new Map([...unanswered.questions, ...squad.questions].map((each) => [each.id, each]));
  const isOpen = (id: string): boolean => squad.questions.some((each) => each.id === id);

  return (
    <>
      {squads.length > 1 && (
        <label class="field">
          Squad ({squads.length} in this file)
          <select
            value={index}
            onChange={({ currentTarget }) => {
              setWanted(Number(currentTarget.value));
              setAnswers({});
            }}
          >
            {squads.map(({ name, errors }, position) => (
              <option key={position} value={position}>
                {`${position + 1}. ${name || "Unnamed"}${errors.length > 0 ? " (cannot be read)" : ""}`}
              </option>
            ))}
          </select>
        </label>
      )}
      <Messages title="Cannot be read" tone="problem" messages={squad.errors} onShowLine={onShowLine} />
      {[...questions.values()]
        .filter(({ id }) => id in answers || isOpen(id))
        .map((question) => (
          <QuestionFields
            key={question.id}
            question={question}
            answer={answers[question.id]}
            onAnswer={(cardId) => setAnswers({ ...answers, [question.id]: cardId })}
          />
        ))}
      {squad.fleet && <Preview {...props} fleet={squad.fleet} />}
      <Messages title="Costs that differ" tone="warn" messages={squad.differences} onShowLine={onShowLine} />
      <Messages title="How it was read" tone="muted" messages={squad.notes} onShowLine={onShowLine} />
    </>
  );
}
