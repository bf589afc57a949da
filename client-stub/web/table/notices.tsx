import type { VNode } from "preact";
import { seatsStillPlaying } from "../../../shared/protocol/pieces.ts";
import type { Board } from "../../connection/index.ts";
import { listOf } from "../ui/words.ts";
import { OrderButton } from "./order-button.tsx";
import type { TableProps } from "./table-props.ts";

function PauseNotice({ connection, view, seat }: TableProps & { seat: number | undefined }): VNode | null {
  const asking = view.seats.filter(({ wantsPause }) => wantsPause).map(({ name }) => name);
  const isPaused = view.pausedAt > 0;
  if (!isPaused && asking.length === 0) return null;
  const hasAsked = seat !== undefined && view.seats[seat]?.wantsPause;
  return (
    <div class="panel row" role="status">
      <b class="warn">{isPaused ? "The match is paused." : `Pause requested by ${listOf(asking)}.`}</b>
      {seat !== undefined && !isPaused && !hasAsked && (
        <OrderButton connection={connection} order={{ type: "pause" }} label="Agree to pause" class="primary" />
      )}
      {seat !== undefined && (
        <OrderButton
          connection={connection}
          order={{ type: "resume" }}
          label={isPaused ? "Resume" : hasAsked ? "Withdraw" : "Decline"}
          class={isPaused ? "primary" : ""}
        />
      )}
    </div>
  );
}

/** The viewer's seat, unless they are watching or have conceded. */
export function playingSeat({ own }: TableProps["view"], board: Board): number | undefined {
  return seatsStillPlaying(board).find((seat) => seat === own?.seat);
}

/** What stands between the player and ordinary play. */
export function Notices({ connection, view, board }: TableProps & { board: Board }): VNode {
  const seat = playingSeat(view, board);
  return (
    <>
      <PauseNotice connection={connection} view={view} seat={seat} />
      {seat !== undefined && view.seats[seat]?.away && (
        <div class="panel row" role="status">
          <b class="warn">You ran out of time twice, so a bot is playing for you.</b>
          <OrderButton connection={connection} order={{ type: "back" }} label="I’m back" class="primary" />
        </div>
      )}
      {seat !== undefined && seatsStillPlaying(board).length === 1 && (
        <div class="panel row" role="status">
          <span>You are the last player left, so you win. Play on for a lead of 20, or stop here.</span>
          <OrderButton connection={connection} order={{ type: "stop" }} label="End the match" class="primary" />
        </div>
      )}
    </>
  );
}
