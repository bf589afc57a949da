import { DIE_FACES, type DieName, type Face } from "../../shared/odds/dice.ts";
import type { Combatant, Die, Ship } from "../../shared/protocol/board.ts";
import type { EventOf, RollReason } from "../../shared/protocol/events.ts";
import { isShip } from "../../shared/protocol/pieces.ts";
import { required } from "../../shared/required.ts";
import type { Flow, Game } from "./game.ts";
import { openWindow } from "./timing/window.ts";

interface Throw {
  readonly die: DieName;
  readonly count: number;
  readonly reason: RollReason;
}

/** The one roller, for players and the scenario alike. */
export function throwDice(game: Game, { die, count, reason }: Throw, seat: number | null, ship: string | null): Face[] {
  const draw = game.nextDraw();
  const sides = DIE_FACES[die];
  const faces: Face[] = [];
  while (faces.length < count) faces.push(required(sides[game.draw(sides.length, die)], "face"));
  if (count > 0) game.emit({ type: "diceRolled", die, faces: [...faces], reason, seat, ship, draw });
  return faces;
}

/** Gives each of the dice a new face. Nothing can respond to this, unlike `roll`. */
export function tumble(game: Game, roller: Combatant, dice: readonly Die[], reason: RollReason): void {
  const die = dice[0]?.die;
  if (!die) return;
  const alike = dice.filter((each) => each.die === die);
  const faces = throwDice(game, { die, count: alike.length, reason }, isShip(roller) ? roller.seat : null, roller.id);
  for (const [index, each] of alike.entries()) {
    each.face = required(faces[index], "face");
    each.rerolled = reason === "reroll";
  }
  if (alike.length < dice.length)
    tumble(
      game,
      roller,
      dice.filter((each) => each.die !== die),
      reason,
    );
}

export function* roll(game: Game, roller: Combatant, dice: Die[], reason: RollReason): Flow<Die[]> {
  tumble(game, roller, dice, reason);
  if (dice.length > 0) yield* openWindow(game, "diceRolled", roller, { dice, isReroll: reason === "reroll" });
  return dice;
}

export function newDice(die: DieName, count: number): Die[] {
  const dice: Die[] = [];
  while (dice.length < count) dice.push({ face: "blank", die, rerolled: false, fixed: false });
  return dice;
}

export function* rollOneAttackDie(game: Game, ship: Ship, reason: RollReason): Flow<Face> {
  return required((yield* roll(game, ship, newDice("attack", 1), reason))[0], "die").face;
}

export interface Entrant {
  readonly id: string;
  readonly measure: number;
}

/** The first `count` ids by rising measure. Lots are drawn among those within `tolerance` of the least. */
export function rankWithLots(
  game: Game,
  entrants: readonly Entrant[],
  { count, tolerance, reason }: { count: number; tolerance: number; reason: EventOf<"lotDrawn">["reason"] },
): string[] {
  let waiting = entrants;
  const ranked: string[] = [];
  while (ranked.length < count && waiting.length > 0) {
    const least = waiting.reduce((lowest, { measure }) => Math.min(lowest, measure), Infinity);
    const among = waiting.filter(({ measure }) => measure - least <= tolerance).map(({ id }) => id);
    const draw = game.nextDraw();
    const chosen = required(among[among.length > 1 ? game.draw(among.length, "lot") : 0], "lot");
    if (among.length > 1) game.emit({ type: "lotDrawn", reason, among, chosen, draw });
    ranked.push(chosen);
    waiting = waiting.filter(({ id }) => id !== chosen);
  }
  return ranked;
}
