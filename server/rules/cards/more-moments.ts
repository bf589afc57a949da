import type { CardAboard } from "../../../shared/protocol/board.ts";

declare module "../timing/moments.ts" {
  interface CardLoss {
    /** Nothing can spare the cards. */
    readonly isFinal?: boolean;
    /** A response has warded off the rest of the ability too: what it does to upgrades, or all of it. */
    repelled?: "upgrades" | "everything";
  }

  interface Moments {
    /** For the ship that carried the cards, which are now those that were not spared. */
    cardsLost: Readonly<CardLoss>;
    /** Another ship is about to put a token on one of this ship's cards. */
    markingCard: { readonly card: CardAboard; readonly by: Origin; prevented: boolean };
  }
}
