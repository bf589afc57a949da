import type { Source } from "../../../rules/timing/source.ts";
import { admirals } from "./admirals.ts";
import { buildingCards } from "./building.ts";
import { commandTokens } from "./command-tokens.ts";
import { flagships } from "./flagships.ts";
import { fleetCaptains } from "./fleet-captains.ts";
import { helmsman } from "./helmsman.ts";
import { resources } from "./resources.ts";
import { sideboard } from "./sideboard.ts";
import { squadrons } from "./squadrons.ts";
import { stations } from "./stations.ts";

export const commandCards: readonly Source[] = [
  ...buildingCards,
  ...flagships,
  // A lost captain's Fleet Captain card goes before an admiral takes over.
  ...fleetCaptains,
  ...admirals,
  ...resources,
  ...commandTokens,
  ...helmsman,
  ...sideboard,
  ...squadrons,
  ...stations,
];
