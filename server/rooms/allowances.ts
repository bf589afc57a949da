import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { OverLimit } from "../match/hosting/errors.ts";

const MINUTE = 60;
const HOUR = 60 * MINUTE;

interface Allowance {
  readonly what: string;
  readonly seconds: number;
  /** Enough for an event of 512 players behind one address. */
  readonly byAddress: number;
  /** Tokens are free, so this only stops one careless client from using up its neighbours' share. */
  readonly byPlayer?: number;
}

export const ALLOWANCES = {
  requests: { what: "requests", seconds: MINUTE, byAddress: 30_000 },
  connections: { what: "connections", seconds: MINUTE, byAddress: 6000 },
  logEvents: { what: "lines of match logs", seconds: MINUTE, byAddress: 2_000_000 },
  replays: { what: "replays", seconds: MINUTE, byAddress: 1000, byPlayer: 100 },
  hints: { what: "hints", seconds: MINUTE, byAddress: 2000, byPlayer: 200 },
  eventChanges: { what: "changes to events", seconds: MINUTE, byAddress: 3000, byPlayer: 300 },
  tables: { what: "new tables", seconds: HOUR, byAddress: 3000, byPlayer: 100 },
  bots: { what: "bots", seconds: HOUR, byAddress: 3000, byPlayer: 100 },
  events: { what: "new events", seconds: HOUR, byAddress: 200, byPlayer: 20 },
  trials: { what: "fleet tests", seconds: HOUR, byAddress: 300, byPlayer: 60 },
} as const satisfies Record<string, Allowance>;

export type AllowanceName = keyof typeof ALLOWANCES;

/** Who is asking. It never holds a token. */
export interface Caller {
  readonly address: string;
  readonly player: string | undefined;
}

/** How much each client may ask of this process. */
export class Allowances {
  readonly #limiters = new Map<string, RateLimiterMemory>();

  /** Throws OverLimit once the caller has had their share. */
  async spend(name: AllowanceName, { address, player }: Caller, amount = 1): Promise<void> {
    const { what, seconds, byAddress, byPlayer }: Allowance = ALLOWANCES[name];
    const charge = (who: string, key: string, points: number): Promise<unknown> =>
      this.#limiters
        .getOrInsertComputed(`${name} ${who}`, () => new RateLimiterMemory({ points, duration: seconds }))
        .consume(key, amount)
        .catch(({ msBeforeNext }: RateLimiterRes) => {
          const wait = Math.ceil(msBeforeNext / 1000);
          const limit = `${points.toLocaleString("en")} ${seconds === HOUR ? "an hour" : "a minute"} for ${who}`;
          const later = wait > MINUTE ? `${Math.ceil(wait / MINUTE)} minutes` : `${wait} s`;
          throw new OverLimit(`Too many ${what}: the limit is ${limit}. Try again in ${later}.`, wait);
        });
    if (byPlayer && player) await charge("one player", player, byPlayer);
    await charge("one address", address, byAddress);
  }
}
