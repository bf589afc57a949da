import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LONGEST_CHAT_LINE } from "../../../shared/protocol/chat.ts";
import { mutedAuthors, playerName } from "../player.ts";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import type { TableProps } from "./table-props.ts";

const MUTES_KEPT = 200;

export function Chat({ connection, view }: TableProps): VNode {
  const [text, setText] = useState("");
  // A new line leaves the view as it was, so nothing above draws this again.
  const [lines, setLines] = useState(connection.chat);
  useEffect(() => {
    setLines(connection.chat);
    return connection.onChange(() => setLines(connection.chat));
  }, [connection]);
  const task = useTask();
  const keyOf = (author: string): string => `${connection.id} ${author}`;
  const isMuted = ({ author }: { author: string }): boolean => mutedAuthors.value.includes(keyOf(author));
  const mutedHere = mutedAuthors.value.filter((key) => key.startsWith(keyOf("")));
  const audience = view.status !== "playing" ? "the table" : view.own ? "the players" : "the spectators";
  return (
    <section class="panel stack chat" aria-label="Chat">
      <div class="chat-lines" role="log" tabIndex={0} aria-label="Lines of chat">
        <ol class="plain-list">
          {lines.map(
            (line, index) =>
              !isMuted(line) && (
                <li key={index} class={line.seat === null ? "" : `seat-${line.seat}`}>
                  <bdi class="seat-name">{line.name}</bdi>
                  {line.seat === null && <span class="note"> (watching)</span>}: <bdi>{line.text}</bdi>{" "}
                  {line.seat !== view.own?.seat && (
                    <button
                      type="button"
                      class="mute"
                      aria-label={`Mute ${line.name}`}
                      onClick={() =>
                        (mutedAuthors.value = [...mutedAuthors.value.slice(-MUTES_KEPT), keyOf(line.author)])
                      }
                    >
                      mute
                    </button>
                  )}
                </li>
              ),
          )}
        </ol>
      </div>
      <form
        class="chat-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim())
            task.run(() => connection.say(text, playerName.value.trim() || undefined).then(() => setText("")));
        }}
      >
        <input
          aria-label="Chat message"
          placeholder={`Chat with ${audience}`}
          maxLength={LONGEST_CHAT_LINE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button class="small">Send</button>
        {mutedHere.length > 0 && (
          <button
            type="button"
            class="small"
            onClick={() => (mutedAuthors.value = mutedAuthors.value.filter((key) => !mutedHere.includes(key)))}
          >
            Unmute {mutedHere.length}
          </button>
        )}
      </form>
      <Problem text={task.problem} />
    </section>
  );
}
