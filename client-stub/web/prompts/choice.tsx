import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { type ChoicePrompt, PASS } from "../../../shared/protocol/prompts.ts";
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

/** An option whose id is a ship's can also be chosen on the board. */
function Options({ prompt, board, onAnswer }: ControlProps<ChoicePrompt>): VNode {
  const [pointedAt, setPointedAt] = useState<string>();
  const ships = shipsInPlay(board);
  const subject =
    ships.find(({ id }) => id === (pointedAt ?? prompt.ship)) ?? ships.find(({ id }) => id === prompt.ship);
  const shots = prompt.options.filter(({ roll }) => roll);
  const shot = shots.find(({ id }) => id === pointedAt) ?? shots[0];
  return (
    <>
      <div class="options">
        {prompt.options.map(({ id, label, card }, index) => (
          <button
            key={id}
            type="button"
            class={id === PASS ? "pass" : ""}
            onClick={() => onAnswer(id)}
            onPointerEnter={() => setPointedAt(id)}
            onFocus={() => setPointedAt(id)}
          >
            {label}
            {card && card !== prompt.options[index - 1]?.card && <small>{summaryOfCard(card)}</small>}
          </button>
        ))}
      </div>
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
