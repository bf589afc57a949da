import type { BarAction } from "../../../shared/catalog/types.ts";

declare module "../timing/moments.ts" {
  interface Moments {
    /** The tokens beside the ship were discarded, so any that a card gave it should go too. */
    tokensDiscarded: null;
  }

  interface Values {
    /** Whether it comes from the ship's own bar or from a card. */
    mayTakeBarAction: { value: boolean; moment: BarAction };
    cloakNeedsShield: { value: boolean; moment: null };
  }
}
