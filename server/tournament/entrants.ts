import { BOOSTER_IDS } from "../../shared/catalog/sets.ts";
import { type EntrantAct, MOST_ENTRANTS } from "../../shared/events/requests.ts";
import { hashOf } from "../../shared/fairness/stream.ts";
import { checkFleet } from "../../shared/fleet/check.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { resolveFormat } from "../../shared/fleet/formats.ts";
import { LARGEST_FLEET_POINTS } from "../../shared/protocol/limits.ts";
import { type Random, pick } from "../bots/bot.ts";
import { Refusal } from "../engine/errors.ts";
import {
  type Entrant,
  type EventRecord,
  entrantAt,
  entrantOf,
  note,
  oversee,
  pairingsOf,
  requireNotFinished,
} from "./record.ts";

const MOST_ORGANIZER_DEVICES = 8;

function sameName(a: string, b: string): boolean {
  return a.localeCompare(b, "en", { sensitivity: "base" }) === 0;
}

function requireMayPlay(event: EventRecord, player: string): void {
  if (event.organizers.includes(player) && !event.settings.organizerPlays) {
    throw new Refusal("This event was set up with an organizer who does not play.");
  }
}

/** Registering twice registers once. It stays open between rounds, for late entries. */
export function register(event: EventRecord, player: string, name: string, joinKey: string, random: Random): void {
  if (entrantOf(event, player) !== undefined) return;
  requireNotFinished(event);
  if (hashOf(joinKey) !== hashOf(event.joinKey)) throw new Refusal("That link does not let you join this event.");
  requireMayPlay(event, player);
  if (event.entrants.length >= MOST_ENTRANTS) throw new Refusal(`An event has at most ${MOST_ENTRANTS} players.`);
  if (event.entrants.some((other) => sameName(other.name, name))) {
    throw new Refusal(
      `Somebody called ${name} has registered already. If that is you, ask the organizer to reissue your seat.`,
    );
  }
  if (event.rerollToken === null && event.earlierAdmiral?.players.includes(player)) {
    event.rerollToken = event.entrants.length;
    note(event, `${name} holds the Reroll token, as the Admiral of the earlier event.`);
  }
  const booster = resolveFormat(event.settings.format).boosterLimit > 0 ? pick(BOOSTER_IDS, random) : null;
  const unready = { fleet: null, problems: [], isExcused: false, checkedIn: false, dropped: false };
  event.entrants.push({ name, players: [player], claimKey: null, booster, lot: random(), ...unready });
}

export function hasPlayableFleet({ fleet, problems, isExcused }: Entrant): boolean {
  return fleet !== null && (problems.length === 0 || isExcused);
}

/** A late entry, or a player whose fleet was turned down, may still hand one in. */
export function isLocked({ fleetsLocked }: EventRecord, entrant: Entrant): boolean {
  return fleetsLocked && hasPlayableFleet(entrant);
}

/** An illegal fleet is kept, so that the organizer can accept it. One that cannot be played at all is refused. */
function submitFleet(event: EventRecord, entrant: Entrant, submitted: Fleet): void {
  if (isLocked(event, entrant)) throw new Refusal("Fleets are locked.");
  // The token is the organizer's to give.
  const { rerollToken: _, ...fleet } = submitted;
  const { problems, price } = checkFleet(fleet, resolveFormat(event.settings.format), entrant.booster ?? undefined);
  const messages = problems.map(({ message }) => message);
  if (price.ships.length === 0 || price.total > LARGEST_FLEET_POINTS) {
    throw new Refusal(`That fleet cannot be played. ${messages.join(" ")}`);
  }
  Object.assign(entrant, { fleet, problems: messages, isExcused: false });
}

export function actAsEntrant(event: EventRecord, number: number, act: EntrantAct): void {
  requireNotFinished(event);
  const entrant = entrantAt(event, number);
  if (act.type === "submitFleet") return submitFleet(event, entrant, act.fleet);
  if (act.type === "checkIn") entrant.checkedIn = true;
  else entrant.dropped = act.type === "drop";
}

/** The key of the organizer's private link, or of a reissued seat. */
export function claim(event: EventRecord, player: string, key: string): void {
  const hash = hashOf(key);
  if (hash === event.organizerKey) return addOrganizer(event, player);
  const number = event.entrants.findIndex(({ claimKey }) => claimKey === hash);
  const entrant = event.entrants[number];
  if (!entrant) throw new Refusal("That link is not valid, or it has been used already.");
  if (event.organizers.includes(player) || (entrantOf(event, player) ?? number) !== number) {
    throw new Refusal("A reissued seat must be opened on the player's own device.");
  }
  Object.assign(entrant, { players: [player], claimKey: null });
  for (const pairing of pairingsOf(event))
    if (!pairing.isSettled && pairing.entrants.includes(number)) oversee(pairing, {});
  note(event, `${entrant.name}'s reissued seat was claimed.`);
}

function addOrganizer(event: EventRecord, player: string): void {
  if (event.organizers.includes(player)) return;
  if (!event.settings.organizerPlays && entrantOf(event, player) !== undefined) {
    throw new Refusal("This event was set up with an organizer who does not play.");
  }
  if (event.organizers.length >= MOST_ORGANIZER_DEVICES)
    throw new Refusal(`At most ${MOST_ORGANIZER_DEVICES} devices can organize an event.`);
  event.organizers.push(player);
}
