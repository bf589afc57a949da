import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CardMode } from "../../../shared/protocol/prompts.ts";
import type { Board, PublicSeat } from "../../connection/index.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { OwnCardsContext } from "../match/own-cards.ts";
import { Outcome } from "../result/outcome.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Chat } from "./chat.tsx";
import { Countdown } from "./countdown.tsx";
import { DecisionPanel } from "./decision-panel.tsx";
import { Notices } from "./notices.tsx";
import { TableMenu } from "./table-menu.tsx";
import type { TableProps } from "./table-props.ts";
import { useTurnSignal } from "./turn-signal.ts";

const TableResult = lazy(() => import("../result/table-result.tsx"));

function MatchClock({ connection, view, board }: TableProps & { board: Board }): VNode {
  if (view.endsAt === 0) return <p class="note">The clock starts with round 1</p>;
  if (board.timeUp) return <p class="note warn">Time is up: last round</p>;
  return (
    <p class="match-clock">
      <Countdown connection={connection} to={view.endsAt} />{" "}
      <span class="note">{view.pausedAt > 0 ? "paused" : "left"}</span>
    </p>
  );
}

function conditionOf({ bot, connected, away, hurried, deciding, deadline }: PublicSeat): string {
  const presence = away ? "away" : !bot && !connected && "offline";
  return [presence, deciding && "deciding", hurried && deadline > 0 && "short limits"].filter(Boolean).join(", ");
}

export function LiveMatch({ connection, view, board }: TableProps & { board: Board }): VNode {
  // The connection's log grows in place, and the screen compares it by identity.
  const events = useMemo(() => [...connection.events], [connection.events.length]);
  const match = { board, events, players: view.seats.map(({ name }) => name), ownSeat: view.own?.seat };
  const [showsResult, setShowsResult] = useState(true);
  const isOver = view.status === "finished";
  const isChromeFree = new URLSearchParams(location.search).has("clean");
  useTurnSignal(view.own?.prompt !== undefined && view.own.sealedAnswer === undefined);

  const seatStatus = (index: number): VNode | undefined => {
    const seat = view.seats[index];
    if (!seat || isOver) return undefined;
    return (
      <>
        {seat.deadline > 0 && <Countdown connection={connection} to={seat.deadline} />} {conditionOf(seat)}
      </>
    );
  };
  const table = { connection, view, board };
  const ownCards = view.own?.cardSecrets && {
    ...view.own.cardSecrets,
    seat: view.own.seat,
    setMode: (card: number, mode: CardMode) => connection.send({ type: "setCardMode", card, mode }),
  };
  return (
    <OwnCardsContext.Provider value={ownCards}>
      <MatchScreen
        match={match}
        isChromeFree={isChromeFree}
        clock={!isOver && <MatchClock {...table} />}
        menu={<TableMenu {...table} />}
        chat={<Chat connection={connection} view={view} />}
        seatStatus={seatStatus}
        result={
          isOver &&
          showsResult && <TableResult table={connection.id} match={match} rematch={view.rematch} event={view.event} />
        }
      >
        {isOver ? (
          !isChromeFree && <Outcome match={match} showsResult={showsResult} onShowResult={setShowsResult} />
        ) : (
          <>
            <Notices {...table} />
            {!isChromeFree && <DecisionPanel {...table} />}
          </>
        )}
      </MatchScreen>
    </OwnCardsContext.Provider>
  );
}
