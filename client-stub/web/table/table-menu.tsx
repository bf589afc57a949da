import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { seatsStillPlaying } from "../../../shared/protocol/pieces.ts";
import type { Board, TableConnection } from "../../connection/index.ts";
import { dismissedHints, turnSound } from "../player.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { CheckField } from "../ui/fields.tsx";
import { GuideButton } from "../ui/guide.tsx";
import { LoopbackWarning, WatchLink } from "../ui/share-link.tsx";
import { DeviceLink } from "./device-link.tsx";
import { playingSeat } from "./notices.tsx";
import { OrderButton } from "./order-button.tsx";
import type { TableProps } from "./table-props.ts";

function Concede({ connection, onDone }: { connection: TableConnection; onDone: () => void }): VNode {
  const [isConfirming, setConfirming] = useState(false);
  return (
    <div class="row">
      <button type="button" class={isConfirming ? "" : "danger"} onClick={() => setConfirming(!isConfirming)}>
        {isConfirming ? "Keep playing" : "Concede"}
      </button>
      {isConfirming && (
        <OrderButton
          connection={connection}
          order={{ type: "concede" }}
          label="Yes, concede"
          class="danger"
          onDone={onDone}
        />
      )}
      {isConfirming && <span class="note">Your ships leave and you lose, whatever the score.</span>}
    </div>
  );
}

export function TableMenu({ connection, view, board }: TableProps & { board: Board }): VNode {
  const isPlaying = view.status === "playing" && playingSeat(view, board) !== undefined;
  return (
    <DialogButton label="Menu" class="small">
      {(close) => (
        <>
          <div class="row">
            <GuideButton />
            {dismissedHints.value.length > 0 && (
              <button type="button" class="small" onClick={() => (dismissedHints.value = [])}>
                Show hints again
              </button>
            )}
            <CheckField label="Chime on my turn" value={turnSound.value} onChange={(on) => (turnSound.value = on)} />
          </div>
          <WatchLink table={connection.id} />
          <LoopbackWarning />
          <p>
            <a href={`/watch/${connection.id}?clean`} target="_blank">
              Open a view for a projector or a stream
            </a>
          </p>
          {view.event && (
            <p>
              <a href={`/events/${view.event}`} target="_blank">
                Open the event’s page
              </a>
            </p>
          )}
          {isPlaying && <DeviceLink connection={connection} />}
          {isPlaying && view.pausedAt === 0 && (
            <div class="row">
              <OrderButton connection={connection} order={{ type: "pause" }} label="Ask for a pause" onDone={close} />
            </div>
          )}
          {isPlaying && seatsStillPlaying(board).length > 1 && <Concede connection={connection} onDone={close} />}
        </>
      )}
    </DialogButton>
  );
}
