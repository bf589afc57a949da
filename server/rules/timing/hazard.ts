import type { Ship } from "../../../shared/protocol/board.ts";
import type { HazardOutcome } from "../../../shared/protocol/events.ts";
import type { Flow, Game } from "../game.ts";
import type { Moments } from "./moments.ts";
import { openWindow } from "./window.ts";

/** Something that a ship runs into, such as an obstacle or a critical damage card. */
export interface Hazard {
  readonly id: string;
  readonly name: string;
  readonly kind: Moments["hazardMet"]["kind"];
  readonly isTriggered?: () => boolean;
  readonly isOvercome?: () => boolean;
  readonly effect?: () => Flow | void;
  readonly stopsShip?: boolean;
  /** It stays on the ship until it is cured. */
  readonly lasts?: boolean;
  /** Without this, a hazard that does not last stays to be met again. */
  readonly discard?: () => void;
}

function* outcomeOf(game: Game, ship: Ship, hazard: Hazard): Flow<HazardOutcome> {
  if (hazard.isTriggered?.() === false) return "untriggered";
  const meeting = { hazard: hazard.id, kind: hazard.kind, nullified: false };
  yield* openWindow(game, "hazardMet", ship, meeting);
  if (meeting.nullified) return "nullified";
  if (hazard.isOvercome?.()) return "overcome";
  if (hazard.lasts) return "lasts";
  return hazard.discard ? "discarded" : "stays";
}

/** The five questions: trigger, nullification, conditions, whether it lasts, and where it goes. */
export function* meetHazard(game: Game, ship: Ship, hazard: Hazard): Flow {
  const outcome = yield* outcomeOf(game, ship, hazard);
  game.emit({ type: "hazardMet", ship: ship.id, hazard: hazard.id, name: hazard.name, outcome });
  if (outcome === "lasts" || outcome === "discarded" || outcome === "stays") {
    if (hazard.stopsShip) ship.turn.stopped = true;
    yield* hazard.effect?.() ?? [];
  }
  if (outcome !== "lasts") hazard.discard?.();
}
