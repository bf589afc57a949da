import type { VNode } from "preact";
import type { OwnSeat } from "../../connection/index.ts";
import { declareReady } from "../player.ts";
import { OrderButton } from "../table/order-button.tsx";
import type { TableProps } from "../table/table-props.ts";
import { lazy } from "../ui/lazy.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import { count } from "../ui/words.ts";

export const FleetPicker = lazy(() => import("../fleets/fleet-picker.tsx"));

export function OwnFleet({ connection, view, own }: TableProps & { own: OwnSeat }): VNode {
  const task = useTask();
  const { fleet, booster } = own;
  const isReady = view.seats[own.seat]?.ready;
  return (
    <section class="panel stack" aria-label="Your fleet">
      <h2>Your fleet</h2>
      <div class="row spread">
        <p role="status">
          {fleet ? (
            <>
              <b>{fleet.name}</b>, {count(fleet.ships.length, "ship")}.
            </>
          ) : (
            "Choose a fleet."
          )}
          {isReady && " The match starts when everyone is ready."}
        </p>
        {isReady ? (
          <OrderButton connection={connection} order={{ type: "unready" }} label="Not ready" />
        ) : (
          <button
            type="button"
            class="primary"
            disabled={!fleet || task.isBusy}
            onClick={() => task.run(() => declareReady(connection))}
          >
            I’m ready
          </button>
        )}
      </div>
      <Problem text={task.problem} />
      {!isReady && !view.event && (
        <FleetPicker
          format={view.settings.format}
          booster={booster}
          onChoose={(chosen) => task.run(() => connection.send({ type: "chooseFleet", fleet: chosen }))}
        />
      )}
    </section>
  );
}
