import type { VNode } from "preact";
import { colorOf } from "../../../shared/protocol/pieces.ts";
import type { PublicSeat } from "../../connection/index.ts";
import { OrderButton } from "../table/order-button.tsx";
import type { TableProps } from "../table/table-props.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const SeatBot = lazy(() => import("./seat-bot.tsx"));
const HOST = 0;

function Occupant({ seat, isOwn }: { seat: PublicSeat; isOwn: boolean }): VNode {
  if (!seat.name) return <span class="muted">Free seat</span>;
  return (
    <span class="row">
      <span>
        <bdi>{seat.name}</bdi>
        {isOwn && " (you)"}
      </span>
      <span class={seat.ready ? "tag good" : "tag"}>{seat.ready ? "✓ ready" : "not ready"}</span>
      {!seat.bot && !seat.connected && <span class="tag warn">offline</span>}
    </span>
  );
}

export function Seats({ connection, view }: TableProps): VNode {
  const own = view.own?.seat;
  return (
    <section class="panel stack" aria-label="Seats">
      <h2>Seats</h2>
      {view.seats.map((seat, index) => (
        <div key={index} class={`lobby-seat seat-${index}`}>
          <span class="seat-name">{colorOf(index)}</span>
          <Occupant seat={seat} isOwn={index === own} />
          {!seat.name && own === HOST && (
            <DialogButton label="Seat a bot" class="small">
              {() => <SeatBot connection={connection} view={view} seat={index} />}
            </DialogButton>
          )}
          {seat.name && !view.event && index !== HOST && (own === HOST || own === index) && (
            <OrderButton
              connection={connection}
              order={{ type: "freeSeat", seat: index }}
              label={own === index ? "Leave" : "Free the seat"}
              class="small"
            />
          )}
        </div>
      ))}
    </section>
  );
}
