import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ManeuverId, TEMPLATE_WIDTH, maneuverById } from "../../../shared/geometry/maneuver.ts";
import { labelOf, shipById } from "../../../shared/protocol/pieces.ts";
import type { PlanPrompt } from "../../../shared/protocol/prompts.ts";
import { required } from "../../../shared/required.ts";
import { Ring, pointsOf } from "../board/drawing.tsx";
import { OnBoard } from "../board/on-board.tsx";
import { FiringSolution } from "../board/overlays.tsx";
import { ShipPiece, callSignOf } from "../board/pieces.tsx";
import { aimAtCube } from "../board/rulings.ts";
import type { ControlProps } from "./control.ts";
import { Dial, ManeuverIcon } from "./dial.tsx";
import { endsOnAnother, flightOf } from "./flight-preview.ts";
import { SealButton, useDraft } from "./sealing.tsx";

export function PlanControl({ prompt, board, sealed, onAnswer }: ControlProps<PlanPrompt>): VNode {
  const { choices, state, choose } = useDraft(prompt.default, sealed);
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
        warningFor={(maneuver) => flightOf(current.ship, maneuver, board).warning}
        onChoose={(maneuver) => choose(current.ship.id, maneuver)}
        onPoint={setPointedAt}
      />
      <p class="note">
        <b>{maneuverById(previewed).label}</b>:{" "}
        {preview.warning ?? aimAtCube(preview.end, current.ship.arc, board.obstacles).text}.
        <br />
        Red (+) and green (−) alter auxiliary power.
      </p>
      {warnings.length > 0 && (
        <ul class="plain-list note warn" aria-label="Warnings">
          {warnings.map((warning) => (
            <li key={warning}>⚠ {warning}</li>
          ))}
        </ul>
      )}
      <SealButton what="dials" state={state} onSeal={() => onAnswer(choices)} />
      <OnBoard>
        <Ring around={current.ship} />
        {plans.map(({ ship, flight }) => {
          const { end, path, warning } = ship === current.ship ? preview : flight;
          return (
            <g key={ship.id} class={`seat-${ship.seat}`} onClick={() => setCurrentId(ship.id)}>
              <g class={warning ? "illegal" : ""}>
                <polyline class="template" points={pointsOf(path)} stroke-width={TEMPLATE_WIDTH} />
                <ShipPiece ship={ship} at={end} class={ship === current.ship ? "ghost current" : "ghost"} />
              </g>
              <circle class="hotspot" cx={ship.x} cy={ship.y} r={ship.size * 0.6} />
            </g>
          );
        })}
        <FiringSolution ship={current.ship} from={preview.end} board={board} />
      </OnBoard>
    </>
  );
}
