import type { Verdict } from "../../../../shared/fleet/check.ts";
import type { Setting } from "../../../../shared/fleet/choices.ts";
import type { Fleet } from "../../../../shared/fleet/fleet.ts";
import type { Format } from "../../../../shared/fleet/formats.ts";
import type { Offer } from "../cards/chooser.tsx";

/** What each part of the editor works with. */
export interface Bench {
  readonly fleet: Fleet;
  readonly setting: Setting & { readonly format: Format };
  readonly verdict: Verdict;
  readonly edit: (fleet: Fleet) => void;
  readonly offer: (offer: Offer) => void;
}
