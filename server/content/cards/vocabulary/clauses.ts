import type { Effect, Flow } from "../../../rules/game.ts";
import { NONE } from "../../../rules/timing/modifiers.ts";
import type { WindowName } from "../../../rules/timing/moments.ts";
import type { Ability, Aimed, Context, Target, Use } from "../../../rules/timing/source.ts";

export type Traits = Partial<
  Pick<
    Ability<WindowName>,
    "label" | "frequency" | "scope" | "anyState" | "evenIfDestroyed" | "countsAs" | "isGrant" | "isAnnounced"
  >
>;

/** A piece of an ability. An ability needs all its clauses' conditions, pays all their costs and does all they do. */
export interface Clause<Moment = unknown> {
  readonly traits?: Traits;
  readonly when?: (context: Context<Moment>) => boolean;
  readonly targets?: (context: Context<Moment>) => readonly Target[];
  /** Hints add up to what using the ability is worth, in points. Every optional ability needs one. */
  readonly hint?: (context: Aimed<Moment>) => number;
  readonly prepare?: (context: Aimed<Moment>) => Flow<unknown>;
  readonly pay?: Effect<Aimed<Moment>>;
  readonly resolve?: Effect<Use<Moment>>;
}

/** Several clauses as one. */
export function all<Moment>(...clauses: readonly Clause<Moment>[]): Clause<Moment> {
  const each = <Key extends keyof Clause<Moment>>(key: Key): NonNullable<Clause<Moment>[Key]>[] =>
    clauses.flatMap((clause) => clause[key] ?? []) as NonNullable<Clause<Moment>[Key]>[];
  const [conditions, hints, payments, targets] = [each("when"), each("hint"), each("pay"), each("targets")];
  if (targets.length > 1) throw new Error("An ability takes its targets from one clause");

  function* prepare(context: Aimed<Moment>): Flow<unknown[] | null> {
    const choices: unknown[] = [];
    for (const clause of clauses) {
      choices.push(clause.prepare && (yield* clause.prepare(context)));
      if (choices.at(-1) === null) return null;
    }
    return choices;
  }

  return {
    traits: Object.assign({}, ...each("traits")) as Traits,
    when: (context) => conditions.every((holds) => holds(context)),
    targets: targets[0],
    hint: hints.length === 0 ? undefined : (context) => hints.reduce((sum, hint) => sum + hint(context), 0),
    prepare: each("prepare").length === 0 ? undefined : prepare,
    *pay(context): Flow {
      for (const pay of payments) yield* pay(context) ?? NONE;
    },
    *resolve(use): Flow {
      for (const [index, { resolve }] of clauses.entries()) {
        if (resolve) yield* resolve({ ...use, choice: (use.choice as unknown[] | undefined)?.[index] }) ?? NONE;
      }
    },
  };
}

export function when<Moment = unknown>(holds: (context: Context<Moment>) => boolean): Clause<Moment> {
  return { when: holds };
}

export function does<Moment = unknown>(resolve: Effect<Use<Moment>>): Clause<Moment> {
  return { resolve };
}

/** A choice made before any cost is paid, and what is done with it. A null choice backs out. */
export function choosing<Moment, Choice>(
  prepare: (context: Aimed<Moment>) => Flow<Choice | null>,
  resolve: Effect<Use<Moment, Choice>>,
): Clause<Moment> {
  return { prepare, resolve: resolve as Effect<Use<Moment>> };
}

/** For scale: a Battle Stations action before an attack is worth about 1. */
export function worth<Moment = unknown>(points: number | ((context: Aimed<Moment>) => number)): Clause<Moment> {
  return { hint: typeof points === "number" ? (): number => points : points };
}

/** What follows the card's name, for a card with several abilities. */
export function labelled(label: string): Clause {
  return { traits: { label } };
}

/** Not once a round, but once each time that its window opens. */
export const eachTime: Clause = { traits: { frequency: "oncePerWindow" } };
/** It takes notice of windows that open for other ships, and for the Cube. */
export const watchesAll: Clause = { traits: { scope: "anyShip" } };
export const evenIfDisabled: Clause = { traits: { anyState: true } };
export const evenIfDestroyed: Clause = { traits: { evenIfDestroyed: true } };
/** Bookkeeping that is not worth a line in the log. */
export const silently: Clause = { traits: { isAnnounced: false } };
