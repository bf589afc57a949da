import type { VNode } from "preact";

export function DownloadLink({ table }: { table: string }): VNode {
  return (
    <a class="button" href={`/api/tables/${table}/replay`} download>
      Download the replay
    </a>
  );
}
