import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refused, type TableConnection } from "../../connection/index.ts";
import { JoinForm } from "../lobby/join-form.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import { client } from "../player.ts";
import { clearSecrets, secretInAddress } from "../ui/address-secrets.ts";
import { DeadEnd, Page } from "../ui/page.tsx";
import { Pending } from "../ui/problem.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { ConnectionBanner } from "./connection-banner.tsx";
import { LiveMatch } from "./live-match.tsx";

async function enter(id: string): Promise<TableConnection> {
  const key = secretInAddress("device");
  if (key) {
    await client.linkDevice(id, key).catch((error: unknown) => {
      // After any other failure the link is still good, and a reload tries it again.
      if (error instanceof Refused) clearSecrets();
      throw error;
    });
    clearSecrets();
  }
  const connection = await client.connect(id);
  if (connection.view.own) clearSecrets();
  return connection;
}

function Table({ connection, onSeated }: { connection: TableConnection; onSeated: () => void }): VNode {
  const [, setUpdates] = useState(0);
  useEffect(() => {
    const redraw = (): void => setUpdates((updates) => updates + 1);
    // An update may have come between drawing and listening.
    redraw();
    const stopListening = connection.onChange(redraw);
    return () => {
      stopListening();
      connection.close();
    };
  }, [connection]);

  const { view } = connection;
  const invite = view.own ? null : secretInAddress("invite");
  if (view.status === "expired" && view.event) location.replace(`/events/${view.event}`);
  if (view.status === "expired")
    return <DeadEnd title="This table has expired" text="Its match never started. You can open a new one." />;
  return (
    <>
      <ConnectionBanner state={connection.state} isStorageDown={view.storageDown} />
      {view.board ? (
        <LiveMatch connection={connection} view={view} board={view.board} />
      ) : (
        <Page>
          {invite ? (
            <JoinForm table={connection.id} view={view} invite={invite} onSeated={onSeated} />
          ) : (
            <Lobby connection={connection} view={view} />
          )}
        </Page>
      )}
    </>
  );
}

export default function TablePage({ id, isWatching }: { id: string; isWatching: boolean }): VNode {
  const [visit, setVisit] = useState(0);
  const reenter = (): void => setVisit((visits) => visits + 1);
  const { value: connection, problem } = useLoaded(() => (isWatching ? client.watch(id) : enter(id)), [visit]);
  useEffect(() => {
    // A link that differs only after the # does not reload the page.
    addEventListener("hashchange", reenter);
    return () => removeEventListener("hashchange", reenter);
  }, []);
  if (problem) return <DeadEnd title="This table cannot be opened" text={problem} />;
  return connection ? (
    <Table connection={connection} onSeated={reenter} />
  ) : (
    <Page>
      <Pending problem={undefined} />
    </Page>
  );
}
