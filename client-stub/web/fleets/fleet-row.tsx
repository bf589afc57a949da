import type { ComponentChildren, VNode } from "preact";
import type { Verdict } from "../../../shared/fleet/check.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import { Problems } from "./problems.tsx";
import { rosterOf, titleOf } from "./words.ts";

interface FleetRowProps {
  readonly fleet: Fleet;
  readonly verdict: Verdict;
  readonly detail?: string;
  /** What can be done with the fleet. */
  readonly children: ComponentChildren;
}

export function FleetRow({ fleet, verdict, detail, children }: FleetRowProps): VNode {
  return (
    <li class="fleet-row">
      <div>
        <p class="fleet-line">
          <strong>{titleOf(fleet)}</strong>
          <span class="fleet-cost">{verdict.price.total} SP</span>
        </p>
        <p class="note">{rosterOf(fleet)}</p>
        {detail && <p class="note">{detail}</p>}
      </div>
      <Problems verdict={verdict} />
      <div class="row">{children}</div>
    </li>
  );
}
