import type { VNode } from "preact";

export function Legality({ problem }: { problem: string | undefined }): VNode {
  return (
    <p class={problem ? "note problem" : "note good"} role="status">
      {problem ? `✕ Not here: ${problem}.` : "✓ This place is legal."}
    </p>
  );
}
