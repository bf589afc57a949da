import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { signal } from "@preact/signals";
import { client } from "../player.ts";

const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const networkOrigin = signal(IS_LOOPBACK ? undefined : location.origin);
let asking: Promise<unknown> | undefined;

/** An origin that other people can reach, if there is one. */
function sharedOrigin(): string | undefined {
  if (IS_LOOPBACK)
    asking ??= client.networkOrigins().then(
      ([first]) => (networkOrigin.value = first),
      () => {},
    );
  return networkOrigin.value;
}

function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code: ${label}`}>
      <path d={modules.join("")} />
    </svg>
  );
}

export function ShareLink({ label, path, note }: { label: string; path: string; note: string }): VNode {
  const url = new URL(path, sharedOrigin() ?? location.origin).href;
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("Copied.");
    } catch {
      // A page served over plain HTTP has no clipboard.
      setOutcome("Selected: now copy it.");
    }
  };
  return (
    <div class="share-link">
      <div class="stack">
        <label class="field">
          {label}
          <input ref={input} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <p class="note">{note}</p>
        <div class="row">
          <button type="button" class="small" onClick={() => void copy()}>
            Copy
          </button>
          <span class="note" role="status">
            {outcome}
          </span>
        </div>
      </div>
      <QrCode text={url} label={label} />
    </div>
  );
}

export function WatchLink({ table }: { table: string }): VNode {
  return <ShareLink label="Link to watch" path={`/watch/${table}`} note="Shows only what lies face up on the table." />;
}

export function LoopbackWarning(): VNode | null {
  return sharedOrigin() === undefined ? (
    <p class="note warn">
      Links from this address work only on this computer. To let others in, start the server with{" "}
      <code>--host 0.0.0.0</code>.
    </p>
  ) : null;
}
