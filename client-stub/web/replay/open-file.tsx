import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LARGEST_REPLAY_BYTES, readReplay } from "../../../shared/protocol/read-replay.ts";
import type { Replay } from "../../../shared/protocol/replay.ts";
import { Page } from "../ui/page.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import { ReplayViewer } from "./viewer.tsx";

async function replayIn(file: File): Promise<Replay> {
  const reading =
    file.size > LARGEST_REPLAY_BYTES ? { problem: "it is too large to be a replay" } : readReplay(await file.text());
  if ("problem" in reading) throw new Error(`${file.name} cannot be opened: ${reading.problem}.`);
  return reading.replay;
}

export default function OpenFile(): VNode {
  const [replay, setReplay] = useState<Replay>();
  const task = useTask();
  if (replay) return <ReplayViewer replay={replay} table={undefined} />;
  return (
    <Page>
      <section class="panel stack narrow">
        <h1>Open a replay</h1>
        <label class="field">
          Replay file
          <input
            type="file"
            accept=".json,application/json"
            onChange={(event) => {
              const file = event.currentTarget.files?.[0];
              if (file) task.run(() => replayIn(file).then(setReplay));
            }}
          />
        </label>
        <p class="note">The file stays on this device.</p>
        <Problem text={task.problem} />
      </section>
    </Page>
  );
}
