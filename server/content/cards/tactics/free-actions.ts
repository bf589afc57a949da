import type { Source } from "../../../rules/timing/source.ts";
import { action, card } from "../vocabulary/declare.ts";
import { freeAction } from "../vocabulary/free-actions.ts";

export const freeActionCards: readonly Source[] = [
  // Jean-Luc Picard
  card("2001", action(freeAction(["evade", "targetLock", "scan", "battleStations"]))),
].flat();
