import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Replay } from "../../../shared/protocol/replay.ts";
import { client } from "../player.ts";
import { lazy } from "../ui/lazy.tsx";
import { DeadEnd, Page } from "../ui/page.tsx";
import { Pending } from "../ui/problem.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { ReplayViewer } from "./viewer.tsx";

const OpenFile = lazy(() => import("./open-file.tsx"));

function StoredReplay({ table }: { table: string }): VNode {
  const { value: replay, problem } = useLoaded<Replay>(() => client.replay(table));
  if (problem) return <DeadEnd title="This replay cannot be opened" text={problem} />;
  return replay ? (
    <ReplayViewer replay={replay} table={table} />
  ) : (
    <Page>
      <Pending problem={undefined} />
    </Page>
  );
}

/** The id "file" asks for a file from this device. */
export default function ReplayPage({ id }: { id: string }): VNode {
  // Only a file's outline is checked before it is shown.
  const [fault] = useErrorBoundary();
  if (fault)
    return (
      <DeadEnd
        title="This replay cannot be shown"
        text="Part of it is damaged. The verify command names the first thing that is wrong."
      />
    );
  return id === "file" ? <OpenFile /> : <StoredReplay table={id} />;
}
