import type { BoosterId } from "../../shared/catalog/sets.ts";
import type { EventSettings } from "../../shared/events/requests.ts";
import type { EventView, Line } from "../../shared/events/views.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { Refusal } from "../engine/errors.ts";
import type { Oversight } from "../match/table/record.ts";

/** Raise this with any change to the shape of an event's record, and keep a fixture of each version. */
export const EVENT_FORMAT = 1;

/** An entrant's number is its place in the event's list, which only grows. */
export interface Entrant {
  readonly name: string;
  /** Hashes of tokens, as at a table. */
  players: string[];
  /** The hash of the key that reissues the seat, until it is claimed. */
  claimKey: string | null;
  readonly booster: BoosterId | null;
  /** Drawn at registration. It orders the first round, and breaks a tie that nothing else does. */
  readonly lot: number;
  fleet: Fleet | null;
  problems: string[];
  /** The organizer has accepted the fleet despite its problems. */
  isExcused: boolean;
  checkedIn: boolean;
  dropped: boolean;
}

export interface Pairing {
  readonly id: string;
  /** By seat. */
  readonly entrants: readonly [number, number];
  /** Who held the Reroll token when they were paired. */
  readonly rerollToken: number | null;
  oversight: Oversight;
  result: Line[] | null;
  hasReplay: boolean;
  /** It has a result, and its table needs nothing more. */
  isSettled: boolean;
}

export interface Round {
  readonly tables: Pairing[];
  readonly bye: number | null;
}

export interface EventRecord {
  readonly format: number;
  readonly id: string;
  readonly settings: EventSettings;
  readonly joinKey: string;
  /** The hash of the key in the organizer's private link, and of each token that has used it. */
  readonly organizerKey: string;
  readonly organizers: string[];
  readonly earlierAdmiral: Pick<Entrant, "name" | "players"> | null;
  status: EventView["status"];
  fleetsLocked: boolean;
  rerollToken: number | null;
  /** The event is over, and its replays show everything. */
  isPublished: boolean;
  readonly entrants: Entrant[];
  readonly rounds: Round[];
  readonly acts: EventView["acts"];
}

export function newEvent(
  first: Pick<EventRecord, "id" | "settings" | "joinKey" | "organizerKey" | "organizers" | "earlierAdmiral">,
): EventRecord {
  const empty = { entrants: [], rounds: [], acts: [] };
  return {
    format: EVENT_FORMAT,
    ...first,
    status: "registration",
    fleetsLocked: false,
    rerollToken: null,
    isPublished: false,
    ...empty,
  };
}

export function entrantAt({ entrants }: EventRecord, number: number): Entrant {
  const entrant = entrants[number];
  if (!entrant) throw new Refusal(`There is no entrant number ${number}.`);
  return entrant;
}

export function entrantOf({ entrants }: EventRecord, player: string): number | undefined {
  const number = entrants.findIndex(({ players }) => players.includes(player));
  return number < 0 ? undefined : number;
}

export function pairingsOf({ rounds }: EventRecord): Pairing[] {
  return rounds.flatMap(({ tables }) => tables);
}

/** It has tables to open, watch or release. */
export function isLive(event: EventRecord): boolean {
  return (event.status === "finished" && !event.isPublished) || pairingsOf(event).some(({ isSettled }) => !isSettled);
}

export function requireNotFinished({ status }: EventRecord): void {
  if (status === "finished") throw new Refusal("This event is over.");
}

/** For the public record. */
export function note(event: EventRecord, text: string): void {
  event.acts.push({ at: new Date().toISOString(), text });
}

export function oversee(pairing: Pairing, change: Partial<Oversight>): void {
  pairing.oversight = { ...pairing.oversight, ...change, revision: pairing.oversight.revision + 1 };
}
