import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { type ManeuverId, maneuverById } from "../../../shared/geometry/maneuver.ts";
import { labelOf, shipById } from "../../../shared/protocol/pieces.ts";
import type { ChoicePrompt } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { Ring } from "../board/drawing.tsx";
import { OnBoard } from "../board/on-board.tsx";
import type { ControlProps } from "./control.ts";
import { Dial } from "./dial.tsx";
import { FlightGhost } from "./flight-ghost.tsx";
import { flightOf } from "./flight-preview.ts";
import { PreviewsContext } from "./previews.ts";

/** A maneuver that is picked outside planning, as when a card grants one. */
export function ManeuverControl({ prompt, board, onAnswer }: ControlProps<ChoicePrompt>): VNode {
  const hasPreviews = useContext(PreviewsContext);
  const ship = shipById(board, prompt.ship);
  const dial = prompt.options.flatMap(({ id, color }) => (color ? [{ maneuver: id as ManeuverId, color }] : []));
  const usual = dial.find(({ maneuver }) => maneuver === prompt.default) ?? required(dial[0], "maneuver");
  const [chosen, setChosen] = useState(usual.maneuver);
  const [pointedAt, setPointedAt] = useState<ManeuverId>();
  const warningFor = (maneuver: ManeuverId): string | undefined =>
    hasPreviews ? flightOf(ship, maneuver, board).warning : undefined;
  return (
    <>
      <Dial
        label={`Maneuvers for ${labelOf(ship)}`}
        dial={dial}
        chosen={chosen}
        warningFor={warningFor}
        onChoose={setChosen}
        onPoint={setPointedAt}
      />
      {warningFor(chosen) && <p class="note warn">⚠ {warningFor(chosen)}.</p>}
      <div class="row">
        <button type="button" class="primary" onClick={() => onAnswer(chosen)}>
          Choose {maneuverById(chosen).label}
        </button>
        {prompt.options
          .filter(({ color }) => !color)
          .map(({ id, label }) => (
            <button key={id} type="button" onClick={() => onAnswer(id)}>
              {label}
            </button>
          ))}
      </div>
      <OnBoard>
        <Ring around={ship} />
        {hasPreviews && <FlightGhost ship={ship} flight={flightOf(ship, pointedAt ?? chosen, board)} board={board} />}
      </OnBoard>
    </>
  );
}
