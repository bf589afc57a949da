import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { CardStatus } from "../../../shared/catalog/status.ts";
import type { CardAboard } from "../../../shared/protocol/board.ts";
import type { CardMode } from "../../../shared/protocol/prompts.ts";
import { nameOfCard, summaryOfCard } from "../board/catalog.ts";
import { SelectField } from "../ui/fields.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import { count } from "../ui/words.ts";
import { type OwnCards, OwnCardsContext } from "./own-cards.ts";
import { Tags, tally } from "./tags.tsx";

const CARD_STATUS: Readonly<Record<CardStatus, string>> = {
  plain: "",
  automated: "",
  inert: "no effect here",
  unsupported: "unsupported",
};

const MODES: Readonly<Record<CardMode, string>> = { ask: "Ask me", always: "Always use it", never: "Never use it" };

function ModePicker({ card, own }: { card: CardAboard; own: OwnCards }): VNode {
  const task = useTask();
  return (
    <div class="card-mode">
      <SelectField
        label="When it is optional"
        options={MODES}
        value={own.modes[card.uid] ?? "ask"}
        onChange={(mode) => task.run(() => own.setMode(card.uid, mode))}
      />
      <Problem text={task.problem} />
    </div>
  );
}

function titleOf({ name, type, faceDown }: CardAboard, secretId: string | undefined): string {
  if (faceDown) return (secretId && nameOfCard(secretId)) || `Unknown ${type}`;
  return type === "ship" ? "Ship ability" : type === "captain" ? `Captain: ${name}` : name;
}

/** An open line also says what the card does, and lets its owner choose whether to be asked about it. */
export function CardLine({ card, seat, isOpen }: { card: CardAboard; seat: number; isOpen: boolean }): VNode {
  const { id, uid, status, state, tokens, timeTokens, note, faceDown } = card;
  const viewer = useContext(OwnCardsContext);
  const own = viewer?.seat === seat ? viewer : undefined;
  const secretId = own?.faceDown[uid];
  const knownId = faceDown ? secretId : status !== "plain" && id;
  const summary = isOpen && knownId && summaryOfCard(knownId);
  const tags = [
    faceDown ? "face down" : "",
    state === "ready" ? "" : state,
    tokens > 0 ? count(tokens, "token") : "",
    tally("Time", timeTokens),
    note,
    own?.modes[uid] ?? "",
  ];
  return (
    <li class={`aboard ${state}`}>
      <span>{titleOf(card, secretId)}</span>
      <Tags tags={tags} />
      <Tags tags={[CARD_STATUS[status]]} class="warn" />
      {summary && <p>{summary}</p>}
      {isOpen && own && status === "automated" && state !== "discarded" && !faceDown && (
        <ModePicker card={card} own={own} />
      )}
    </li>
  );
}
