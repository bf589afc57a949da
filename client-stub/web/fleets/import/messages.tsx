import type { VNode } from "preact";
import { formatMessage, type Message } from "../../../../shared/fleet/import/index.ts";

const MOST_SHOWN = 100;

interface MessagesProps {
  readonly title: string;
  readonly tone: "problem" | "warn" | "muted";
  readonly messages: readonly Message[];
  readonly onShowLine: (line: number) => void;
}

export function Messages({ title, tone, messages, onShowLine }: MessagesProps): VNode | null {
  if (messages.length === 0) return null;
  return (
    <div role={tone === "problem" ? "alert" : undefined}>
      <h3>{title}</h3>
      <ul class={`fleet-messages ${tone}`} aria-label={title}>
        {messages.slice(0, MOST_SHOWN).map((each, index) => {
          const { line, where, message } = each;
          return line === undefined ? (
            <li key={index}>{formatMessage(each)}</li>
          ) : (
            <li key={index}>
              <button type="button" class="fleet-link" onClick={() => onShowLine(line)}>
                {where}
              </button>
              : {message}
            </li>
          );
        })}
        {messages.length > MOST_SHOWN && <li>And {messages.length - MOST_SHOWN} more.</li>}
      </ul>
    </div>
  );
}
