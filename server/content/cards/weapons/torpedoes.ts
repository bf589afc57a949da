import type { Source } from "../../../rules/timing/source.ts";
import { disableThis } from "../vocabulary/costs.ts";
import { card, may } from "../vocabulary/declare.ts";
import { converts } from "../vocabulary/dice.ts";
import { weapon } from "../vocabulary/weapons.ts";

const TORPEDO = { arc: "frontOrRear", needsLock: true, cost: disableThis } as const;

export const torpedoes: readonly Source[] = [
  // Photon Torpedoes
  card("3006", weapon(TORPEDO, may("modifyAttackDice", converts("battleStations", "crit")))),
].flat();
