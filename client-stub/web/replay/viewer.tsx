import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Replay, boardAfter } from "../../../shared/protocol/replay.ts";
import { durationOf } from "../board/playback.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { animationSpeed, receiptFor } from "../player.ts";
import { DownloadLink } from "../result/download-link.tsx";
import { Fairness } from "../result/fairness.tsx";
import { Outcome } from "../result/outcome.tsx";
import { Result } from "../result/result.tsx";
import { Slider } from "../ui/fields.tsx";
import { GuideButton } from "../ui/guide.tsx";

/** Milliseconds between frames at normal speed, besides any animation. */
const BEAT = 250;

/** The frame in which each round begins. */
function roundStarts({ events, frames }: Replay): { round: number; frame: number }[] {
  return events.flatMap((event, index) =>
    event.type === "phaseStarted" && event.phase === "planning"
      ? [{ round: event.round, frame: frames.findIndex((frame) => frame.events > index) }]
      : [],
  );
}

/** `table` is undefined for a file. */
export function ReplayViewer({ replay, table }: { replay: Replay; table: string | undefined }): VNode {
  const { frames, players } = replay;
  const last = frames.length - 1;
  const [{ frame, hasJumped }, setPosition] = useState({ frame: 0, hasJumped: true });
  const [wantsPlay, setWantsPlay] = useState(false);
  const [showsResult, setShowsResult] = useState(false);
  const rounds = useMemo(() => roundStarts(replay), [replay]);
  const match = useMemo(
    () => ({
      board: boardAfter(frames.slice(0, frame + 1)),
      events: replay.events.slice(0, frames[frame]?.events),
      players,
    }),
    [replay, frame],
  );
  const isPlaying = wantsPlay && frame < last;
  const step = (): void => setPosition({ frame: frame + 1, hasJumped: false });
  const jumpTo = (target: number): void => setPosition({ frame: target, hasJumped: true });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const animation = match.events
      .slice(frames[frame - 1]?.events)
      .reduce((total, event) => total + durationOf(event), 0);
    const timer = setTimeout(step, (BEAT + animation) / (animationSpeed.value || 1));
    return () => clearTimeout(timer);
  }, [isPlaying, frame]);

  const isOver = match.board.phase === "finished";
  const result = (
    <Result match={match}>
      <Fairness replay={replay} receipt={table === undefined ? undefined : receiptFor(table)} />
      {table && (
        <p>
          <DownloadLink table={table} />
        </p>
      )}
    </Result>
  );
  return (
    <MatchScreen
      match={match}
      hasJumped={hasJumped}
      clock={<p class="note">Replay</p>}
      menu={<GuideButton />}
      result={isOver && showsResult && result}
    >
      <section class="panel stack" aria-label="Replay controls">
        <div class="row">
          <button type="button" class="primary" disabled={frame === last} onClick={() => setWantsPlay(!isPlaying)}>
            {isPlaying ? "Pause" : "Play"}
          </button>
          <button type="button" disabled={frame === 0} onClick={() => jumpTo(frame - 1)}>
            Back
          </button>
          <button type="button" disabled={frame === last} onClick={step}>
            Step
          </button>
          <button type="button" disabled={frame === last} onClick={() => jumpTo(last)}>
            End
          </button>
        </div>
        <Slider label="Moment" min={0} max={last} value={frame} reading={`${frame}/${last}`} onChange={jumpTo} />
        <div class="row" role="group" aria-label="Jump to round">
          <span class="note">Round</span>
          {rounds.map(({ round, frame: start }) => (
            <button
              key={start}
              type="button"
              class="small"
              aria-pressed={round === match.board.round}
              onClick={() => jumpTo(start)}
            >
              {round}
            </button>
          ))}
        </div>
      </section>
      {isOver && <Outcome match={match} showsResult={showsResult} onShowResult={setShowsResult} />}
    </MatchScreen>
  );
}
