import type { Board } from "../../../shared/protocol/board.ts";
import type { PlanPrompt } from "../../../shared/protocol/prompts.ts";
import { RULES } from "../../content/rules.ts";
import { Session, firstSave } from "../../engine/session.ts";
import { freshDeck } from "../../rules/damage/deck.ts";
import type { AttackWing, State } from "../../rules/game.ts";
import { ensign } from "../ensign.ts";

export type Dials = PlanPrompt["default"];

/** A game built from the public board alone. It leaves out face-down cards, and makes up the face-down damage. */
function stateFrom(board: Board, dials: Dials): State {
  const decks = board.sides.map(freshDeck);
  const ships = board.ships.map((ship) => ({ ...ship, cards: ship.cards.filter(({ faceDown }) => !faceDown) }));
  const faceDownDamage = Object.fromEntries(
    ships.map((ship) => [ship.id, freshDeck().cards.slice(0, ship.faceDownDamage)]),
  );
  return {
    board: { ...board, ships },
    secrets: { dials, decks, faceDownDamage, faceDownCards: {}, faceDownCosts: {}, cardModes: {} },
    agenda: [{ name: "startActivation" }],
  };
}

/** The board once the real rules have moved every ship by these dials, with an ensign choosing the actions. */
export function afterActivation(board: Board, dials: Dials): Board {
  // Every plan gets the same luck.
  const session = new Session<AttackWing>(firstSave(stateFrom(board, dials)), {
    ruleset: RULES,
    chance: (draw, sides) => (draw * 5 + 3) % sides,
    singleCheckpoint: true,
  });
  for (let prompt; session.state.board.phase === "activation" && (prompt = session.unanswered[0]);) {
    session.answer(
      prompt.seat,
      prompt.id,
      ensign(session.state.board, prompt, () => 0.5),
    );
  }
  return session.state.board;
}
