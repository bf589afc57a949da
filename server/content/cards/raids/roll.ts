import { type Face, countFaces } from "../../../../shared/odds/dice.ts";
import { newDice, roll } from "../../../rules/chance.ts";
import type { Flow } from "../../../rules/game.ts";
import type { Context } from "../../../rules/timing/source.ts";

/** The card's ship rolls for its ability. Returns how many dice show each face that counts. */
export function* rollFor(
  { game, ship }: Context<unknown>,
  die: "attack" | "defense",
  count: number,
): Flow<Record<"hit" | "crit" | "evade" | "battleStations", number>> {
  const dice = yield* roll(game, ship, newDice(die, count), "ability");
  const showing = (wanted: Face): number => countFaces(dice, wanted);
  return {
    hit: showing("hit"),
    crit: showing("crit"),
    evade: showing("evade"),
    battleStations: showing("battleStations"),
  };
}
