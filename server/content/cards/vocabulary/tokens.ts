import type { Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay } from "../../../../shared/protocol/pieces.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import type { Token } from "../../../rules/timing/moments.ts";
import { gainToken } from "../../../rules/tokens.ts";
import { type Clause, silently } from "./clauses.ts";
import { type Part, must } from "./declare.ts";
import { endsEffect } from "./effects.ts";
import { tokenHint } from "./hints.ts";
import { thisCard } from "./ships.ts";

export const ACTION_TOKENS = ["evade", "scan", "battleStations"] as const;
export type ActionToken = (typeof ACTION_TOKENS)[number];

export const TOKEN_NAMES: Readonly<Record<ActionToken, string>> = {
  evade: "Evade",
  scan: "Scan",
  battleStations: "Battle Stations",
};

/** Tokens that come from a card rather than from the action of their name. */
export function* placeTokens(game: Game, ship: Ship, ...tokens: readonly Token[]): Flow {
  for (const token of tokens) {
    if (!isInPlay(ship)) return;
    yield* gainToken(game, ship, token);
    if (token !== "auxiliaryPower") tell(game, ship, `gains 1 ${TOKEN_NAMES[token]} token`);
  }
}

export function gainsTokens(...tokens: readonly Token[]): Clause {
  return {
    hint: (context) => tokens.reduce((sum, token) => sum + tokenHint(context, token), 0),
    resolve: ({ game, ship }) => placeTokens(game, ship, ...tokens),
  };
}

/** A part of an effect that stands for a token beside the ship, and so goes when the ship's tokens are discarded. */
export const goesWithTokens: Part = must("tokensDiscarded", silently, endsEffect);

/** One of the tokens on the card itself. */
export const spendCardToken: Clause = {
  when: (context) => thisCard(context).tokens > 0,
  pay: (context) => {
    thisCard(context).tokens--;
  },
};
