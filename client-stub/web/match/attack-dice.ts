import { type Damage, type Face, afterEvades, countFaces } from "../../../shared/odds/dice.ts";
import type { Board } from "../../../shared/protocol/board.ts";
import type { MatchEvent } from "../../../shared/protocol/events.ts";
import { CUBE } from "../../../shared/protocol/cube.ts";

export interface ShownDie {
  readonly face: Face;
  /** What it first showed, if that was different. An added result has "nothing". */
  readonly was: Face | "nothing" | undefined;
  readonly isCancelled: boolean;
}

export interface ShownAttack {
  readonly attacker: string;
  readonly defender: string;
  readonly attackDice: readonly ShownDie[];
  readonly defenseDice: readonly ShownDie[];
  /** Undefined while the dice can still change. */
  readonly damage: Damage | undefined;
}

type Pools = Record<"attackDice" | "defenseDice", readonly Face[]>;

function compared(now: readonly Face[], rolled: readonly Face[]): ShownDie[] {
  return now.map((face, index) => ({
    face,
    was: rolled[index] === face ? undefined : (rolled[index] ?? "nothing"),
    isCancelled: false,
  }));
}

function afterCancelling(dice: readonly ShownDie[], evades: number): ShownDie[] {
  const left = afterEvades({ hits: countFaces(dice, "hit"), crits: countFaces(dice, "crit") }, evades);
  return dice.map((die) => ({
    ...die,
    isCancelled: (die.face === "hit" && left.hits-- <= 0) || (die.face === "crit" && left.crits-- <= 0),
  }));
}

/** The attack in progress, or else the latest one in the log. */
export function latestAttack(
  events: readonly MatchEvent[],
  inProgress?: Board["attacks"][number],
): ShownAttack | undefined {
  const start = events.findLastIndex(
    (event) => event.type === "attackDeclared" || (event.type === "cubeFired" && event.outcome === "rolled"),
  );
  const opening = events[start];
  let sides =
    opening?.type === "cubeFired"
      ? { attacker: CUBE.id, defender: opening.ship }
      : opening?.type === "attackDeclared" && { attacker: opening.ship, defender: CUBE.id };
  const rolled: Pools = { attackDice: [], defenseDice: [] };
  const now = { ...rolled };
  let damage: Damage | undefined;
  for (const event of events.slice(start + 1)) {
    if (event.type === "diceRolled" && (event.reason === "attack" || event.reason === "defense")) {
      now[`${event.reason}Dice`] = rolled[`${event.reason}Dice`] = event.faces;
    } else if (event.type === "diceChanged") now[event.pool] = event.faces;
    else if (event.type === "attackResolved") sides = damage = event;
  }
  if (inProgress) {
    sides = inProgress;
    for (const pool of ["attackDice", "defenseDice"] as const) now[pool] = inProgress[pool].map(({ face }) => face);
  }
  if (!sides) return undefined;
  const defenseDice = compared(now.defenseDice, rolled.defenseDice);
  const attackDice = afterCancelling(compared(now.attackDice, rolled.attackDice), countFaces(defenseDice, "evade"));
  return { attacker: sides.attacker, defender: sides.defender, attackDice, defenseDice, damage };
}
