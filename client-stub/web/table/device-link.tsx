import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TableConnection } from "../../connection/index.ts";
import { Problem } from "../ui/problem.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { useTask } from "../ui/use-task.ts";

export function DeviceLink({ connection }: { connection: TableConnection }): VNode {
  const [key, setKey] = useState<string>();
  const task = useTask();
  if (key) {
    return (
      <ShareLink
        label="Private link to your seat"
        path={`/play/${connection.id}#device=${key}`}
        note="Keep it to yourself: whoever opens it sees your dials and plays as you."
      />
    );
  }
  return (
    <div class="row">
      <button
        type="button"
        disabled={task.isBusy}
        onClick={() => task.run(() => connection.newDeviceKey().then(setKey))}
      >
        Open my seat on another device
      </button>
      <Problem text={task.problem} />
    </div>
  );
}
