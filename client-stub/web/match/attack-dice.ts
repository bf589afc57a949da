import { type Damage, type DieName, type Face, countFaces } from "../../../shared/odds/dice.ts";
import type { Board, Die } from "../../../shared/protocol/board.ts";
import type { MatchEvent } from "../../../shared/protocol/events.ts";
import { CUBE } from "../../../shared/protocol/cube.ts";

export interface ShownDie {
  readonly face: Face;
  readonly die: DieName;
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

type RolledDie = Pick<Die, "face" | "die">;
type Pool = "attackDice" | "defenseDice";

const CANCELLING_ORDER: readonly Face[] = ["hit", "doubleHit", "crit"];

function compared(now: readonly RolledDie[], rolled: readonly RolledDie[]): ShownDie[] {
  return now.map(({ face, die }, index) => {
    const first = rolled[index]?.face ?? "nothing";
    return { face, die, was: first === face ? undefined : first, isCancelled: false };
  });
}

function afterCancelling(dice: readonly ShownDie[], evades: number): ShownDie[] {
  const cancelled = CANCELLING_ORDER.flatMap((face) => dice.filter((die) => die.face === face)).slice(0, evades);
  return dice.map((die) => ({ ...die, isCancelled: cancelled.includes(die) }));
}

function sidesIn(event: MatchEvent | undefined): Pick<ShownAttack, "attacker" | "defender"> | undefined {
  if (event?.type === "attackDeclared") return { attacker: event.ship, defender: CUBE.id };
  return event?.type === "cubeFired" && event.outcome === "rolled"
    ? { attacker: CUBE.id, defender: event.ship }
    : undefined;
}

/** The attack in progress, or else the latest one in the log. */
export function latestAttack(
  events: readonly MatchEvent[],
  inProgress?: Board["attacks"][number],
): ShownAttack | undefined {
  const start = events.findLastIndex(sidesIn);
  const sides = inProgress ?? sidesIn(events[start]);
  if (!sides) return undefined;

  const rolled: Record<Pool, readonly RolledDie[]> = { attackDice: [], defenseDice: [] };
  const latest = { ...rolled };
  let damage: Damage | undefined;
  for (const event of events.slice(start + 1)) {
    if (event.type === "attackResolved") {
      damage = { hits: event.hits, crits: event.crits };
      break;
    }
    if (event.type === "diceRolled" && (event.reason === "attack" || event.reason === "defense")) {
      const pool = `${event.reason}Dice` as const;
      latest[pool] = rolled[pool] = [...rolled[pool], ...event.faces.map((face) => ({ face, die: event.die }))];
    } else if (event.type === "diceChanged") {
      latest[event.pool] = event.faces.map((face, index) => ({
        face,
        die: rolled[event.pool][index]?.die ?? usualDieOf(event.pool),
      }));
    }
  }
  const now = inProgress ?? latest;
  const defenseDice = compared(now.defenseDice, rolled.defenseDice);
  const attackDice = afterCancelling(compared(now.attackDice, rolled.attackDice), countFaces(defenseDice, "evade"));
  return { attacker: sides.attacker, defender: sides.defender, attackDice, defenseDice, damage };
}

export function usualDieOf(pool: Pool): DieName {
  return pool === "attackDice" ? "attack" : "defense";
}
