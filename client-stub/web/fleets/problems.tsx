import type { VNode } from "preact";
import type { Verdict } from "../../../shared/fleet/check.ts";

export function Problems({ verdict: { problems } }: { verdict: Verdict }): VNode | null {
  return problems.length === 0 ? null : (
    <ul class="fleet-messages problem" aria-label="Problems">
      {problems.map(({ message }) => (
        <li key={message}>{message}</li>
      ))}
    </ul>
  );
}

export function Warnings({ verdict: { warnings } }: { verdict: Verdict }): VNode | null {
  return warnings.length === 0 ? null : (
    <ul class="fleet-messages warn" aria-label="Warnings">
      {warnings.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}
