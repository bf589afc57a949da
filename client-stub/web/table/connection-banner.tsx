import type { VNode } from "preact";
import type { ConnectionState } from "../../connection/index.ts";
import "./table.css";

const TROUBLE: Readonly<Record<ConnectionState, string>> = {
  connected: "",
  reconnecting: "Connection lost. Reconnecting… Your place is kept.",
  closed: "The server has closed this table’s connection. Reload the page to try again.",
};

export function ConnectionBanner({
  state,
  isStorageDown,
}: {
  state: ConnectionState;
  isStorageDown: boolean;
}): VNode | null {
  const text =
    TROUBLE[state] ||
    (isStorageDown && "The server cannot save just now. The clocks have stopped, and play resumes as soon as it can.");
  return text ? (
    <p class="banner" role="alert">
      {text}
    </p>
  ) : null;
}
