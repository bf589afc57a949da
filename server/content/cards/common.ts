import type { CardAboard } from "../../../shared/protocol/board.ts";
import { turnFaceUp } from "../../rules/cards/face-down.ts";
import type { Context, Source } from "../../rules/timing/source.ts";
import { does, worth } from "./vocabulary/clauses.ts";
import { spendingFedTokens } from "./vocabulary/costs.ts";
import { may, source } from "./vocabulary/declare.ts";
import { roundDiceRules } from "./vocabulary/round-dice.ts";
import { roundEffectRules } from "./vocabulary/round-effects.ts";

function faceDownTech({ ship }: Context<unknown>): CardAboard | undefined {
  return ship.cards.find(({ faceDown, type, state }) => faceDown && type === "tech" && state !== "discarded");
}

/** A tech upgrade may have only standing effects, which no window would ever offer. */
const showingTech = source(
  "rule",
  "turnFaceUp",
  "Turn the face-down tech upgrade face up",
  may(
    "anyTime",
    { traits: { frequency: "oncePerWindow" }, when: (context) => faceDownTech(context) !== undefined },
    worth(0.5),
    does((use) => {
      const card = faceDownTech(use);
      if (card) turnFaceUp(use.game, use.ship, card);
    }),
  ),
);

export const COMMON_RULES: readonly Source[] = [
  ...(roundDiceRules.brings ?? []),
  ...(roundEffectRules.brings ?? []),
  showingTech,
  spendingFedTokens,
];
