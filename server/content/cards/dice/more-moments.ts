import type { Attack } from "../../../rules/combat/types.ts";

declare module "../../../rules/timing/moments.ts" {
  interface Moments {
    /** The attacker has just spent its lock on a reroll. A card may repeat that reroll, once for each lock. */
    lockRerolled: Attack & { isRepeated: boolean };
  }
}
