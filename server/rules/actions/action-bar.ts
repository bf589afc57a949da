import type { BarAction } from "../../../shared/catalog/types.ts";
import { isWithinRuler } from "../../../shared/geometry/measure.ts";
import type { Combatant, Ship } from "../../../shared/protocol/board.ts";
import { damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import { combatantById, isInPlay, isShip, labelOf } from "../../../shared/protocol/pieces.ts";
import type { Option } from "../../../shared/protocol/prompts.ts";
import { enemiesOf } from "../combat/shots.ts";
import { repairDamageCard } from "../damage/deck.ts";
import { type Ability, type AnyAbility, type Source, ability } from "../timing/source.ts";
import { canEcho, echo, pickEcho } from "./sensor-echo.ts";

const FACE_DOWN = "faceDown";

function barAction<Choice>(id: BarAction, declared: Omit<Ability<"action", Choice>, "id" | "window">): AnyAbility {
  return ability({
    ...declared,
    id,
    window: "action",
    when: (context) => context.moment.bar.includes(id) && declared.when?.(context) !== false,
  });
}

function gainToken(token: "evade" | "scan" | "battleStations", label: string): AnyAbility {
  return barAction(token, {
    label,
    resolve: ({ ship }) => {
      ship[token]++;
    },
  });
}

/** A ship can be locked in the round in which it cloaks, but not afterwards. */
function isHiddenFromLocks(target: Combatant): boolean {
  return isShip(target) && target.cloak !== "none" && !target.turn.used.includes("cloak");
}

function repairableCards(ship: Ship): Option[] {
  const faceUp = [...new Set(ship.criticals.map(({ id }) => id))].map((id) => ({
    id,
    label: damageCardFacts(id).name,
  }));
  return ship.faceDownDamage > 0 ? [...faceUp, { id: FACE_DOWN, label: "a face-down card" }] : faceUp;
}

export const standardActions: Source = {
  id: "actions",
  kind: "rule",
  abilities: [
    gainToken("battleStations", "Battle Stations"),
    gainToken("evade", "Evade"),
    gainToken("scan", "Scan"),
    barAction("targetLock", {
      label: "Target lock on",
      targets: ({ game, ship }) =>
        enemiesOf(game.board, ship)
          .filter((enemy) => enemy.id !== ship.lock && !isHiddenFromLocks(enemy) && isWithinRuler(ship, enemy))
          .map((enemy) => ({ id: enemy.id, label: labelOf(enemy) })),
      resolve: ({ game, ship, target }) => {
        if (isInPlay(combatantById(game.board, target))) ship.lock = target;
      },
    }),
    barAction("cloak", {
      label: "Cloak",
      when: ({ ship }) => ship.shields > 0,
      resolve: ({ ship }) => {
        ship.disabledShields += ship.shields;
        ship.shields = 0;
        ship.cloak = "green";
      },
    }),
    barAction("sensorEcho", { label: "Sensor echo", when: canEcho, prepare: pickEcho, resolve: echo }),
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
      when: ({ ship }) => ship.cards.some(({ state }) => state === "disabled"),
      targets: ({ ship }) =>
        ship.cards.flatMap(({ state, name }, index) => (state === "disabled" ? [{ id: `${index}`, label: name }] : [])),
      resolve: ({ ship, target }) => {
        const card = ship.cards[Number(target)];
        if (card?.state === "disabled") card.state = "ready";
      },
    }),
  ],
};
