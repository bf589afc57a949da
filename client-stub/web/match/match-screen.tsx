import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { shipsInPlay } from "../../../shared/protocol/pieces.ts";
import { MeasuringLine, Ring, type Ruling } from "../board/drawing.tsx";
import { BoardLayer } from "../board/on-board.tsx";
import { FiringSolution, ThreatOverlay } from "../board/overlays.tsx";
import { usePlayback } from "../board/playback.ts";
import { Scene } from "../board/scene.tsx";
import { Viewport } from "../board/viewport.tsx";
import { animationSpeed } from "../player.ts";
import { Brand } from "../ui/page.tsx";
import { DiceTray } from "./dice-tray.tsx";
import { FleetPanels } from "./fleet-panels.tsx";
import { Log } from "./log.tsx";
import { phaseTitle } from "./phases.ts";
import { Scoreboard } from "./scoreboard.tsx";
import type { ShownMatch } from "./shown-match.ts";
import "./match.css";

const SPEEDS = [1, 3, 0];

function SpeedButton(): VNode {
  const speed = animationSpeed.value;
  return (
    <button type="button" class="small" onClick={() => (animationSpeed.value = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}>
      Motion {speed === 0 ? "off" : `${speed}×`}
    </button>
  );
}

interface MatchScreenProps {
  readonly match: ShownMatch;
  /** The match got to this moment by a jump, so there is nothing to animate. */
  readonly hasJumped?: boolean;
  /** Only the board, scores, clock and dice, for a projector or a stream. */
  readonly isChromeFree?: boolean;
  readonly clock?: ComponentChildren;
  readonly menu?: ComponentChildren;
  readonly chat?: ComponentChildren;
  readonly seatStatus?: (seat: number) => ComponentChildren;
  /** Takes the board's place once the last animation has played. */
  readonly result?: ComponentChildren;
  /** The panels beside the board, which can draw on it with OnBoard. */
  readonly children?: ComponentChildren;
}

/** The screen that players, spectators and the replay viewer share. */
export function MatchScreen({
  match,
  hasJumped,
  isChromeFree,
  clock,
  menu,
  chat,
  seatStatus,
  result,
  children,
}: MatchScreenProps): VNode {
  const { board, events } = match;
  const playback = usePlayback(events, hasJumped ? 0 : animationSpeed.value);
  const [layer, setLayer] = useState<SVGGElement | null>(null);
  const [selected, setSelected] = useState<string>();
  const [ruling, setRuling] = useState<Ruling>();
  const [showsThreats, setShowsThreats] = useState(false);
  const select = (ship: string): void => setSelected(ship === selected ? undefined : ship);
  const selectedShip = shipsInPlay(board).find(({ id }) => id === selected);
  const isAnimating = playback.cursor < events.length;

  const tools = (
    <>
      <button
        type="button"
        class="small"
        title="Whom the Cube would fire at now"
        aria-pressed={showsThreats}
        onClick={() => setShowsThreats(!showsThreats)}
      >
        Threats
      </button>
      <SpeedButton />
      <button type="button" class="small" disabled={!isAnimating} onClick={playback.skip}>
        Skip
      </button>
      {ruling && (
        <button type="button" class="small" onClick={() => setRuling(undefined)}>
          Hide line
        </button>
      )}
    </>
  );
  return (
    <div class={isChromeFree ? "match chrome-free" : "match"}>
      <header class="match-header">
        {!isChromeFree && <Brand />}
        <div class="round">
          <h1>{phaseTitle(board)}</h1>
          {clock}
        </div>
        <Scoreboard match={match} seatStatus={seatStatus} />
        {!isChromeFree && <div class="row match-menu">{menu}</div>}
      </header>
      <main class="match-main">
        <div class="stage">
          {result && !isAnimating ? (
            result
          ) : (
            <Viewport tools={tools}>
              {selectedShip && <FiringSolution ship={selectedShip} board={board} />}
              <Scene board={board} events={events} playback={playback} onSelect={select} />
              {selectedShip && <Ring around={selectedShip} />}
              {showsThreats && <ThreatOverlay board={board} />}
              {ruling && <MeasuringLine {...ruling} class="ruling" />}
              <g ref={setLayer} />
            </Viewport>
          )}
        </div>
        <div class="beside">
          <BoardLayer.Provider value={layer}>{children}</BoardLayer.Provider>
          <DiceTray match={match} cursor={playback.cursor} />
          {!isChromeFree && <Log match={match} onShowRuling={setRuling} />}
          {!isChromeFree && chat}
        </div>
        {!isChromeFree && <FleetPanels match={match} selected={selected} onSelect={select} />}
      </main>
    </div>
  );
}
