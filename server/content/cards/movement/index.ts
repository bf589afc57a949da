import type { Source } from "../../../rules/timing/source.ts";
import { extraManeuvers } from "./extra-maneuvers.ts";

export const movementCards: readonly Source[] = [...extraManeuvers];
