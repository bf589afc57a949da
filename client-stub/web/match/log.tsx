import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { MatchEvent } from "../../../shared/protocol/events.ts";
import type { Ruling } from "../board/drawing.tsx";
import { usualDieOf } from "./attack-dice.ts";
import { describeEvent, rulingIn } from "./describe-event.ts";
import { DieFace } from "./die-face.tsx";
import type { ShownMatch } from "./shown-match.ts";

interface LogProps {
  readonly match: ShownMatch;
  /** It must stay the same function, as lines are drawn only once. */
  readonly onShowRuling: (ruling: Ruling) => void;
}

function logLine(event: MatchEvent, key: number, { match, onShowRuling }: LogProps): VNode {
  const ship = "ship" in event ? event.ship : "attacker" in event && event.attacker;
  const seat = "seat" in event ? event.seat : match.board.ships.find(({ id }) => id === ship)?.seat;
  const isCube = event.type === "cubeFired" || event.type === "volleyDeclared";
  const ruling = rulingIn(event);
  const sentence = describeEvent(event, match);
  return (
    <li key={key} class={typeof seat === "number" && !isCube ? `seat-${seat}` : ""} data-event={event.type}>
      {sentence.replace(/^the /, "The ")}{" "}
      {"faces" in event &&
        event.faces.map((face, index) => (
          <DieFace key={index} face={face} die={"die" in event ? event.die : usualDieOf(event.pool)} />
        ))}
      {ruling && (
        <button type="button" class="link" onClick={() => onShowRuling(ruling)}>
          Show line
        </button>
      )}
    </li>
  );
}

export function Log(props: LogProps): VNode {
  const drawn = useMemo(() => new WeakMap<MatchEvent, VNode>(), []);
  const lines = props.match.events.map((event, index) => {
    const line = drawn.get(event) ?? logLine(event, index, props);
    drawn.set(event, line);
    return line;
  });
  return (
    <section class="panel log" aria-label="Log" tabindex={0}>
      <ol class="plain-list">{lines}</ol>
    </section>
  );
}
