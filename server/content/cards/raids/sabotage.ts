import { UPGRADE_TYPES } from "../../../../shared/catalog/types.ts";
import type { Ship } from "../../../../shared/protocol/board.ts";
import { shipsInPlay } from "../../../../shared/protocol/pieces.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { worth } from "../vocabulary/clauses.ts";
import { disableThis, discardThis, losesOne, spend } from "../vocabulary/costs.ts";
import { action, card } from "../vocabulary/declare.ts";
import { type Strike, aimAtCards, exposedShips, raids, shipsAt, strike, strikeHint } from "../vocabulary/raids.ts";
import { onTargetShip } from "../vocabulary/ships.ts";
import { rollFor } from "./roll.ts";

const givesUpTech: Strike = { change: "discard", types: ["tech"], victimPicks: true };

function lockedShip({ game, ship }: Context<unknown>): Ship[] {
  return shipsInPlay(game.board).filter(({ id }) => id === ship.lock);
}

export const sabotageCards: readonly Source[] = [
  // Miles O'Brien, I Am Kohn-Ma
  card(
    ["3003", "i_am_kohn_ma_op6prize"],
    action(discardThis, raids(shipsAt([1, 3]), { change: "disable", types: UPGRADE_TYPES })),
  ),
  // Seska
  card("seska_71282", action(disableThis, raids(shipsAt([2, 3]), { change: "disable", types: ["crew"] }))),
  // Toman'Torax
  card("3084", action(discardThis, raids(shipsAt([1, 1]), { change: "discard", types: ["crew"] }))),
  // Kudak'Etan
  card(
    "kudak_etan_71279",
    action(
      losesOne("disable", ["crew"]),
      discardThis,
      raids(shipsAt([1, 1]), { change: "disable", types: ["crew"], count: Infinity }),
    ),
  ),
  // Sabotage
  card("3042", action(discardThis, raids(exposedShips, { change: "discard", types: ["weapon", "tech"] }))),
  // Chang
  card("2032", action(spend("lock"), raids(lockedShip, { change: "disable", types: ["captain"] }))),
  // Impulse Overload
  card(
    "impulse_overload_oparenaprize",
    action(
      discardThis,
      aimAtCards(shipsAt([1, 1]), givesUpTech),
      worth((context) => 0.875 * strikeHint(context, givesUpTech)),
      onTargetShip(function* (use, victim): Flow {
        const { hit, crit } = yield* rollFor(use, "attack", 3);
        if (hit + crit > 0) yield* strike(use, victim, givesUpTech);
      }),
    ),
  ),
].flat();
