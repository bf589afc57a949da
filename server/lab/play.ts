import type { MatchEvent } from "../../shared/protocol/events.ts";
import type { Replay } from "../../shared/protocol/replay.ts";
import { type GameResult, type Simulation, simulateWithLog, simulateWithReplay } from "../match/simulate.ts";

export type Job = Simulation & { readonly keepsReplay: boolean };

export interface ShipFate {
  readonly seat: number;
  readonly name: string;
  readonly damage: number;
  /** The round in which it was lost. */
  readonly lostIn: number | undefined;
}

export interface Played {
  readonly result: GameResult;
  readonly ships: ShipFate[];
  readonly replay?: Replay;
}

function fateOf(id: string, events: readonly MatchEvent[]): Pick<ShipFate, "damage" | "lostIn"> {
  let damage = 0;
  let lostIn: number | undefined;
  for (const event of events) {
    if (event.type === "cubeDamaged" && event.ship === id) damage += event.points;
    if (event.type === "shipDestroyed" && event.ship === id) lostIn = event.round;
  }
  return { damage, lostIn };
}

/** One match of a batch. A worker thread runs this. */
export default function play({ keepsReplay, ...simulation }: Job): Played {
  const { result, board, events, replay } = keepsReplay
    ? simulateWithReplay(simulation)
    : { ...simulateWithLog(simulation), replay: undefined };
  return { result, replay, ships: board.ships.map(({ id, seat, name }) => ({ seat, name, ...fateOf(id, events) })) };
}
