import type { Source } from "../../../rules/timing/source.ts";
import { card } from "../vocabulary/declare.ts";

// Drone
export const commandCards: readonly Source[] = card("drone_71283");
