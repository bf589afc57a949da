import type { Source } from "../../../rules/timing/source.ts";
import { worth } from "../vocabulary/clauses.ts";
import { discardThis } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { hasShot } from "../vocabulary/hints.ts";
import { extraManeuver } from "../vocabulary/maneuvers.ts";

export const extraManeuvers: readonly Source[] = [
  // In'cha
  card(
    "3049",
    action(
      discardThis,
      extraManeuver(() => true),
      worth((context) => (hasShot(context) ? 0 : 1.2)),
    ),
  ),
].flat();
