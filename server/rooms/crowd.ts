import { OverLimit } from "../match/hosting/errors.ts";
import type { Caller } from "./allowances.ts";

export const CROWD_LIMITS = { spectators: 2000, forSeat: 16, forAddress: 3000 };

/** Who a connection is, as our HTTP routes established it. */
export interface Visitor extends Caller {
  readonly seat: number | undefined;
}

/** Counts this process's open sockets. A full audience never keeps a player out. */
export class Crowd {
  size = 0;
  readonly #counts = new Map<string, number>();

  /** Throws OverLimit if there is no room. */
  check(table: string, visitor: Visitor): void {
    for (const [key, most, what] of this.#places(table, visitor)) {
      if ((this.#counts.get(key) ?? 0) >= most)
        throw new OverLimit(`The limit of ${most.toLocaleString("en")} ${what} has been reached.`);
    }
  }

  /** Returns a function to call when the socket has gone. */
  enter(table: string, visitor: Visitor): () => void {
    this.check(table, visitor);
    const count = (change: number): void => {
      this.size += change;
      for (const [key] of this.#places(table, visitor)) {
        const total = (this.#counts.get(key) ?? 0) + change;
        if (total > 0) this.#counts.set(key, total);
        else this.#counts.delete(key);
      }
    };
    count(1);
    return () => count(-1);
  }

  #places(table: string, { address, seat }: Visitor): [key: string, most: number, what: string][] {
    const { spectators, forSeat, forAddress } = CROWD_LIMITS;
    return seat === undefined
      ? [
          [`${address} watching`, forAddress, "spectators from one address"],
          [table, spectators, "spectators at one table"],
        ]
      : [
          [`${address} playing`, forAddress, "players' connections from one address"],
          [`${table} ${seat}`, forSeat, "connections to one seat"],
        ];
  }
}
