import type { BarAction } from "../../../shared/catalog/types.ts";
import { isWithinRuler } from "../../../shared/geometry/measure.ts";
import type { Combatant, Ship } from "../../../shared/protocol/board.ts";
import { combatantById, isInPlay, isShip, labelOf } from "../../../shared/protocol/pieces.ts";
import { reenable } from "../cards/card-changes.ts";
import { enemiesOf } from "../combat/shots.ts";
import { repairDamageCard, repairableCards } from "../damage/deck.ts";
import type { Game } from "../game.ts";
import { modified } from "../timing/modifiers.ts";
import { type Ability, type AnyAbility, type Source, ability } from "../timing/source.ts";
import { disableShields, gainToken } from "../tokens.ts";
import { canEcho, echo, echoSpeedsOf, pickEcho } from "./sensor-echo.ts";

function barAction<Choice>(id: BarAction, declared: Omit<Ability<"action", Choice>, "id" | "window">): AnyAbility {
  return ability({
    ...declared,
    id,
    window: "action",
    frequency: "unlimited",
    when: (context) =>
      context.moment.bar.includes(id) &&
      modified(context.game, "mayTakeBarAction", context.ship, id, true) &&
      declared.when?.(context) !== false,
  });
}

function tokenAction(token: "evade" | "scan" | "battleStations", label: string): AnyAbility {
  return barAction(token, { label, resolve: ({ game, ship }) => gainToken(game, ship, token) });
}

/** A ship can be locked in the round in which it cloaks, but not afterwards. */
export function lockableBy(game: Game, ship: Ship): Combatant[] {
  return enemiesOf(game.board, ship).filter((enemy) => {
    const isHidden = isShip(enemy) && enemy.cloak !== "none" && !enemy.turn.actions.includes("cloak");
    return (
      enemy.id !== ship.lock && isWithinRuler(ship, enemy) && modified(game, "mayBeLocked", enemy, null, !isHidden)
    );
  });
}

export function canCloak(game: Game, ship: Ship): boolean {
  const hasPower =
    ship.shields > 0 || (ship.cloak !== "green" && !modified(game, "cloakNeedsShield", ship, null, true));
  return modified(game, "mayCloak", ship, null, hasPower);
}

export function cloak(ship: Ship): void {
  disableShields(ship);
  ship.cloak = "green";
}

export const standardActions: Source = {
  id: "actions",
  kind: "rule",
  abilities: [
    tokenAction("battleStations", "Battle Stations"),
    tokenAction("evade", "Evade"),
    tokenAction("scan", "Scan"),
    barAction("targetLock", {
      label: "Target lock on",
      targets: ({ game, ship }) => lockableBy(game, ship).map((enemy) => ({ id: enemy.id, label: labelOf(enemy) })),
      resolve: ({ game, ship, target }) => {
        if (isInPlay(combatantById(game.board, target))) ship.lock = target;
      },
    }),
    barAction("cloak", {
      label: "Cloak",
      when: ({ game, ship }) => canCloak(game, ship),
      resolve: ({ ship }) => cloak(ship),
    }),
    barAction("sensorEcho", {
      label: "Sensor echo",
      when: ({ game, ship }) => ship.cloak !== "none" && canEcho(game, ship, echoSpeedsOf(game, ship)),
      prepare: ({ game, ship }) => pickEcho(game, ship, echoSpeedsOf(game, ship)),
      resolve: ({ game, ship, choice }) => echo(game, ship, choice),
    }),
    barAction("regenerate", {
      label: "Regenerate, removing",
      targets: ({ ship }) => repairableCards(ship),
      resolve: ({ game, ship, target }) => {
        repairDamageCard(
          game,
          ship,
          ship.criticals.find(({ id }) => id === target),
        );
        ship.turn.holdsFire = true;
      },
    }),
    ability({
      id: "reenable",
      label: "Re-enable",
      window: "action",
      frequency: "unlimited",
      when: ({ ship }) => ship.cards.some(({ state }) => state === "disabled"),
      targets: ({ ship }) =>
        ship.cards.flatMap(({ id, state, name }) => (state === "disabled" ? [{ id, label: name }] : [])),
      resolve: ({ game, ship, target }) =>
        reenable(game, ship, ship.cards.filter(({ id, state }) => id === target && state === "disabled").slice(0, 1)),
    }),
  ],
};
