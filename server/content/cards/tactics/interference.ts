import type { Combatant, Ship } from "../../../../shared/protocol/board.ts";
import { combatantById, isInPlay, isShip, labelOf } from "../../../../shared/protocol/pieces.ts";
import { PASS } from "../../../../shared/protocol/prompts.ts";
import { choose } from "../../../rules/ask.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow, Game } from "../../../rules/game.ts";
import { modified } from "../../../rules/timing/modifiers.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { discardTokens, raiseShields, removeToken } from "../../../rules/tokens.ts";
import { type Clause, does, worth } from "../vocabulary/clauses.ts";
import { discardThis, losesOne, spendDrones } from "../vocabulary/costs.ts";
import { action, card, may, modifies } from "../vocabulary/declare.ts";
import { addEffect, effect, gains } from "../vocabulary/effects.ts";
import { HARASSMENT, tokenHint } from "../vocabulary/hints.ts";
import {
  type Ranges,
  aimAt,
  friendsWithin,
  isEnemy,
  onTargetShip,
  shipsWithin,
  targetOf,
} from "../vocabulary/ships.ts";
import { type ActionToken, ACTION_TOKENS, TOKEN_NAMES, gainsTokens, placeTokens } from "../vocabulary/tokens.ts";
import { playerShipsWithin, setbackHint } from "./surroundings.ts";

type Removable = ActionToken | "lock";

function holds(ship: Ship, token: Removable): boolean {
  return token === "lock" ? ship.lock !== "" : ship[token] > 0;
}

/** One option for each such token beside a ship in range. With `orNone`, a ship that has none is a target too. */
function removesToken(ranges: Ranges, tokens: readonly Removable[], { orNone = false } = {}): Clause {
  const aimOf = ({ game, target }: Aimed<unknown>): [Combatant, Removable | undefined] => {
    const [id = "", token] = target.split(":");
    return [combatantById(game.board, id), token as Removable | undefined];
  };
  return {
    targets: (context) =>
      shipsWithin(context, ranges).flatMap((other) => {
        const held = tokens.filter((token) => isShip(other) && holds(other, token));
        if (held.length === 0 && orNone) return [{ id: other.id, label: `on ${labelOf(other)}` }];
        return held.map((token) => ({
          id: `${other.id}:${token}`,
          label: `on ${labelOf(other)}, removing its ${nameOf(token)}`,
        }));
      }),
    hint: (context) => {
      const [other, token] = aimOf(context);
      return token ? setbackHint(context.ship, other) : 0;
    },
    resolve: (use) => {
      const [other, token] = aimOf(use);
      if (!token || !isShip(other) || !isInPlay(other)) return;
      if (token === "lock") other.lock = "";
      else removeToken(use.game, other, token);
      tell(use.game, other, `loses its ${nameOf(token)}`);
    },
  };
}

function nameOf(token: Removable): string {
  return token === "lock" ? "target lock" : `${TOKEN_NAMES[token]} token`;
}

function* offerToRaiseShields(game: Game, ship: Ship): Flow {
  if (ship.disabledShields === 0 || !modified(game, "mayRaiseShields", ship, null, true)) return;
  const options = [
    { id: "raise", label: "Raise shields" },
    { id: PASS, label: "Leave them down" },
  ];
  const text = `${labelOf(ship)} has lost its cloak: raise its shields?`;
  const choice = yield* choose({ seat: ship.seat, topic: "detail", ship: ship.id, text, options });
  if (choice === PASS || !isInPlay(ship)) return;
  raiseShields(game, ship);
  tell(game, ship, "raises its shields");
}

function* stripShipsInRange(context: Context<unknown>): Flow {
  const ships = playerShipsWithin(context, [1, 3]);
  const wereCloaked = ships.filter(({ cloak }) => cloak !== "none");
  for (const ship of ships) yield* discardTokens(context.game, ship);
  for (const ship of wereCloaked) if (isInPlay(ship)) yield* offerToRaiseShields(context.game, ship);
}

function strippingHint(context: Context<unknown>): number {
  return playerShipsWithin(context, [1, 3]).reduce((sum, other) => {
    const tokens =
      other.evade + other.scan + other.battleStations + Number(other.lock !== "") + Number(other.cloak !== "none");
    return sum + tokens * setbackHint(context.ship, other);
  }, 0);
}

function exposedCloaks(context: Context<unknown>): Ship[] {
  return playerShipsWithin(context, [1, 2]).filter((other) => isEnemy(context.ship, other) && other.cloak === "green");
}

const unlockable = effect(
  "cannotBeLocked",
  "cannot be locked this round",
  modifies("mayBeLocked", () => false),
);
const jammed = effect(
  "jammed",
  "shares no abilities with friendly ships this round",
  modifies("sharesAbilities", () => false),
);

export const interferenceCards: readonly Source[] = [
  // Positron Beam
  card(
    "3112",
    may(
      "planningStart",
      discardThis,
      aimAt((context) => playerShipsWithin(context, [1, 1])),
      worth((context) => setbackHint(context.ship, targetOf(context))),
      onTargetShip(({ game }, target) => placeTokens(game, target, "auxiliaryPower")),
    ),
  ),
  // Soval
  card("soval_71446", action(removesToken([1, 2], ["scan", "battleStations"]), gainsTokens("auxiliaryPower"))),
  // Four of Twelve
  card(
    "four_of_twelve_71444",
    action(
      discardThis,
      spendDrones(1),
      removesToken([1, 3], [...ACTION_TOKENS, "lock"], { orNone: true }),
      gainsTokens("scan"),
    ),
  ),
  // Hikaru Sulu
  card(
    "2046",
    action(
      aimAt(({ game, ship }) => game.board.ships.filter(({ lock }) => lock === ship.id)),
      losesOne("disable", ["crew"]),
      // A rival cannot fire at the ship, and would rather have its lock on the Cube.
      worth(0),
      onTargetShip(({ game }, rival) => {
        rival.lock = "";
        tell(game, rival, "loses its target lock");
      }),
    ),
  ),
  // Sensor Grid
  card(
    "sensor_grid_71446",
    action(
      discardThis,
      aimAt((context) => friendsWithin(context, [1, 3])),
      gainsTokens("scan", "auxiliaryPower"),
      onTargetShip(({ game }, friend) => placeTokens(game, friend, "scan", "auxiliaryPower")),
      worth((context) => exposedCloaks(context).length * 3 * HARASSMENT + tokenHint(context, "auxiliaryPower")),
      does((use) => {
        for (const rival of exposedCloaks(use)) {
          rival.cloak = "red";
          tell(use.game, rival, "has its cloak turned red");
        }
      }),
    ),
  ),
  // Bio-Electric Interference
  card(
    "bio_electric_interference_71281",
    unlockable,
    action(discardThis, worth(strippingHint), does(stripShipsInRange), gains(unlockable)),
  ),
  // Jammed Communications
  card(
    "jammed_communications_oparenaprize",
    jammed,
    action(
      worth((context) =>
        playerShipsWithin(context, [1, 3]).reduce((sum, other) => sum + setbackHint(context.ship, other) / 2, 0),
      ),
      does((use) => {
        for (const ship of [use.ship, ...playerShipsWithin(use, [1, 3])]) addEffect(use.game, ship, jammed);
      }),
      gainsTokens("auxiliaryPower"),
    ),
  ),
].flat();
