import type { VNode } from "preact";
import type { CardStatus } from "../../../shared/catalog/status.ts";
import type { CardAboard } from "../../../shared/protocol/board.ts";
import { summaryOfCard } from "../board/catalog.ts";
import { count } from "../ui/words.ts";
import { Tags, tally } from "./tags.tsx";

const CARD_STATUS: Readonly<Record<CardStatus, string>> = {
  plain: "",
  automated: "",
  inert: "no effect here",
  unsupported: "unsupported",
};

/** An open line also says what the card does. */
export function CardLine({ card, isOpen }: { card: CardAboard; isOpen: boolean }): VNode {
  const { id, name, type, status, state, tokens, timeTokens, note, faceDown } = card;
  const summary = isOpen && status !== "plain" && !faceDown && summaryOfCard(id);
  return (
    <li class={`aboard ${state}`}>
      <span>
        {faceDown
          ? `A face-down ${type}`
          : type === "ship"
            ? "Ship ability"
            : type === "captain"
              ? `Captain: ${name}`
              : name}
      </span>
      <Tags
        tags={[
          state === "ready" ? "" : state,
          tokens > 0 ? count(tokens, "token") : "",
          tally("Time", timeTokens),
          note,
        ]}
      />
      <Tags tags={[CARD_STATUS[status]]} class="warn" />
      {summary && <p>{summary}</p>}
    </li>
  );
}
