import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { type ManeuverId, maneuverById } from "../../../shared/geometry/maneuver.ts";
import { labelOf, shipById } from "../../../shared/protocol/pieces.ts";
import type { PlanPrompt } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { Ring } from "../board/drawing.tsx";
import { OnBoard } from "../board/on-board.tsx";
import { callSignOf } from "../board/pieces.tsx";
import { aimAtCube } from "../board/rulings.ts";
import type { ControlProps } from "./control.ts";
import { FlightGhost } from "./flight-ghost.tsx";
import { PreviewsContext } from "./previews.ts";
import { Dial, ManeuverIcon } from "./dial.tsx";
import { endsOnAnother, flightOf } from "./flight-preview.ts";
import { SealButton, useDraft } from "./sealing.tsx";

export function PlanControl({ prompt, board, sealed, onAnswer }: ControlProps<PlanPrompt>): VNode {
  const { choices, state, choose } = useDraft(prompt.default, sealed);
  const hasPreviews = useContext(PreviewsContext);
  const [currentId, setCurrentId] = useState<string>();
  const [pointedAt, setPointedAt] = useState<ManeuverId>();
  const plans = prompt.ships.map(({ ship: id, dial }) => {
    const ship = shipById(board, id);
    const maneuver = required(choices[id], "maneuver");
    return { ship, dial, maneuver, flight: flightOf(ship, maneuver, board) };
  });
  const current = plans.find(({ ship }) => ship.id === currentId) ?? required(plans[0], "ship");
  const previewed = pointedAt ?? current.maneuver;
  const preview = flightOf(current.ship, previewed, board);
  const flights = plans.map(({ flight }) => flight);
  const warnings = plans.flatMap(({ ship, flight }) => {
    const warning = flight.warning ?? (endsOnAnother(flight, flights) && "Ends on another of your ships");
    return warning ? [`${callSignOf(ship)}: ${warning}.`] : [];
  });

  return (
    <>
      <div class={`ship-tabs seat-${prompt.seat}`} role="group" aria-label="Ship">
        {plans.map(({ ship, maneuver }) => (
          <button
            key={ship.id}
            type="button"
            aria-pressed={ship === current.ship}
            title={labelOf(ship)}
            onClick={() => setCurrentId(ship.id)}
          >
            <span class="seat-name">{callSignOf(ship)}</span>
            <span class="visually-hidden">{maneuverById(maneuver).label}</span>
            <span aria-hidden="true">
              <ManeuverIcon maneuver={maneuver} />
              {maneuverById(maneuver).speed}
            </span>
          </button>
        ))}
      </div>
      <Dial
        label={`Dial of ${labelOf(current.ship)}`}
        dial={current.dial}
        chosen={current.maneuver}
        warningFor={(maneuver) => (hasPreviews ? flightOf(current.ship, maneuver, board).warning : undefined)}
        onChoose={(maneuver) => choose(current.ship.id, maneuver)}
        onPoint={setPointedAt}
      />
      <p class="note">
        <b>{maneuverById(previewed).label}</b>:{" "}
        {hasPreviews
          ? (preview.warning ?? aimAtCube(preview.end, current.ship.arc, board.obstacles).text)
          : "previews are off at this table"}
        .
        <br />
        Red (+) and green (−) alter auxiliary power.
      </p>
      {hasPreviews && warnings.length > 0 && (
        <ul class="plain-list note warn" aria-label="Warnings">
          {warnings.map((warning) => (
            <li key={warning}>⚠ {warning}</li>
          ))}
        </ul>
      )}
      <SealButton what="dials" state={state} onSeal={() => onAnswer(choices)} />
      <OnBoard>
        <Ring around={current.ship} />
        {plans.map(({ ship, flight }) => (
          <g key={ship.id} onClick={() => setCurrentId(ship.id)}>
            {hasPreviews && (
              <FlightGhost ship={ship} {...(ship === current.ship ? { flight: preview, board } : { flight })} />
            )}
            <circle class="hotspot" cx={ship.x} cy={ship.y} r={ship.size * 0.6} />
          </g>
        ))}
      </OnBoard>
    </>
  );
}
