import { eventSettingsSchema } from "../../shared/events/requests.ts";
import { actAsOrganizer } from "../../server/tournament/organizer.ts";
import { newEvent } from "../../server/tournament/record.ts";
import { PLAIN_FLEETS } from "./plain-fleets.ts";

/** An event's record with no server around it. `enter` adds a player who is ready to be paired. */
export function bareEvent(rounds, random) {
  const settings = eventSettingsSchema.parse({ name: "Bare", rounds });
  const event = newEvent({ id: "bare", settings, joinKey: "", organizerKey: "", organizers: [], earlierAdmiral: null });
  const ready = { fleet: PLAIN_FLEETS.federation, problems: [], isExcused: false, checkedIn: true, dropped: false };
  const enter = () => {
    const name = `Player ${event.entrants.length}`;
    event.entrants.push({ name, players: [name], claimKey: null, booster: null, lot: random(), ...ready });
  };
  const pairNext = () => {
    actAsOrganizer(event, { type: "pairRound", round: event.rounds.length + 1 });
    return event.rounds.at(-1);
  };
  return { event, enter, pairNext };
}

/** An event on a test server, whose players have each handed in a fleet and checked in. */
export async function eventOn(server, names, settings = {}) {
  const host = server.client();
  const { id, joinKey, organizerKey } = await host.createEvent({ name: "Store night", ...settings });
  const organizer = host.event(id);
  const clients = [];
  const enter = async (name, fleet = PLAIN_FLEETS.federation, client = server.client()) => {
    clients.push(client);
    await client.event(id).register(name, joinKey);
    await client.event(id).act({ type: "submitFleet", fleet });
    return client.event(id).act({ type: "checkIn" });
  };
  for (const name of names) await enter(name);

  /** Connects both players of a table, and starts its match. */
  const sitAt = async (table) => {
    const players = await Promise.all(table.entrants.map((each) => server.track(clients[each].connect(table.id))));
    for (const player of players) await player.ready();
    await Promise.all(players.map((player) => player.until(({ status }) => status === "playing")));
    return players;
  };
  const pairRound = async (round) => {
    await organizer.organize({ type: "pairRound", round });
    return (await organizer.view()).rounds.at(-1);
  };
  return { id, joinKey, organizerKey, host, organizer, clients, enter, sitAt, pairRound, view: () => organizer.view() };
}
