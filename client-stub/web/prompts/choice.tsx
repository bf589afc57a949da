import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CUBE } from "../../../shared/protocol/cube.ts";
import { shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { type ChoicePrompt, type Option, PASS } from "../../../shared/protocol/prompts.ts";
import { summaryOfCard } from "../board/catalog.ts";
import { Ring } from "../board/drawing.tsx";
import { OnBoard } from "../board/on-board.tsx";
import { FiringSolution } from "../board/overlays.tsx";
import type { ControlProps } from "./control.ts";
import { ManeuverControl } from "./maneuver.tsx";
import { Odds } from "./odds.tsx";

export function ChoiceControl(props: ControlProps<ChoicePrompt>): VNode {
  return props.prompt.options.some(({ color }) => color) ? <ManeuverControl {...props} /> : <Options {...props} />;
}

/** Legal, but seldom of use, since only the Cube can be attacked. */
function locksRival({ id }: Option): boolean {
  return id.includes("targetLock:") && !id.endsWith(CUBE.id);
}

/** An option whose id is a ship's can also be chosen on the board. */
function Options({ prompt, board, onAnswer }: ControlProps<ChoicePrompt>): VNode {
  const [pointedAt, setPointedAt] = useState<string>();
  const ships = shipsInPlay(board);
  const subject =
    ships.find(({ id }) => id === (pointedAt ?? prompt.ship)) ?? ships.find(({ id }) => id === prompt.ship);
  const shots = prompt.options.filter(({ roll }) => roll);
  const shot = shots.find(({ id }) => id === pointedAt) ?? shots[0];
  const buttonsFor = (options: readonly Option[]): VNode[] =>
    options.map(({ id, label, card }, index) => (
      <button
        key={id}
        type="button"
        class={id === PASS ? "pass" : ""}
        onClick={() => onAnswer(id)}
        onPointerEnter={() => setPointedAt(id)}
        onFocus={() => setPointedAt(id)}
      >
        {label}
        {card && card !== options[index - 1]?.card && <small>{summaryOfCard(card)}</small>}
      </button>
    ));
  return (
    <>
      <div class="options">{buttonsFor(prompt.options.filter((option) => !locksRival(option)))}</div>
      {prompt.options.some(locksRival) && (
        <details>
          <summary class="note">Lock on to a rival</summary>
          <div class="options">{buttonsFor(prompt.options.filter(locksRival))}</div>
        </details>
      )}
      {shot?.roll && <Odds roll={shot.roll} weapon={shot.label.replace(/ at .*/, "")} />}
      <OnBoard>
        {subject && <FiringSolution ship={subject} board={board} />}
        {subject && <Ring around={subject} />}
        {ships
          .filter((ship) => prompt.options.some(({ id }) => id === ship.id))
          .map((ship) => (
            <g key={ship.id} class="hotspot-ring" onClick={() => onAnswer(ship.id)}>
              <Ring around={ship} />
              <circle class="hotspot" cx={ship.x} cy={ship.y} r={ship.size * 0.6} />
            </g>
          ))}
      </OnBoard>
    </>
  );
}
