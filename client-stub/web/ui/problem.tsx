import type { VNode } from "preact";

export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

/** Stands in for something that is on its way, or says why it will not come. */
export function Pending({ problem }: { problem: string | undefined }): VNode {
  return problem ? <Problem text={problem} /> : <p class="muted pending">Loading…</p>;
}
