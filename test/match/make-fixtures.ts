// Writes the fixtures of the current save and replay formats: node test/match/make-fixtures.ts
// The database also holds an event.
// Those of a released format stand for users' data, so they are never written again.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { SAVE_FORMAT } from "../../server/match/table/record.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { REPLAY_FORMAT } from "../../shared/protocol/replay.ts";
import { eventOn } from "../support/events.ts";
import { isMidAttack, playUntil } from "../support/server.ts";
import { MINUTE, SECOND, clockedServer } from "../support/timers.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const FLEETS = [PRESETS.federation, PRESETS.klingon].map((fleet) => ({ ...fleet, ships: fleet.ships.slice(0, 2) }));
const SETTINGS = { minutes: 1, planSeconds: 0, decisionSeconds: 0 };

const test = await clockedServer();
const finished = await test.matchAt(isMidAttack, SETTINGS, FLEETS);
await test.advance(MINUTE);
await playUntil(finished.players);
const unfinished = await test.matchAt(isMidAttack, SETTINGS, FLEETS);
const lobby = await test.lobby(SETTINGS, 1);
await lobby.players[0].send({ type: "chooseFleet", fleet: FLEETS[0] });
const event = await eventOn(test, ["A", "B", "C"]);
await event.pairRound(1);
const figures = { scores: [30, 5], winner: 0, fleetPoints: [40, 20] };
await event.organizer.organize({ type: "correctResult", round: 1, table: 1, ...figures, reason: "Played elsewhere" });
await event.pairRound(2);
await test.advance(SECOND);

/** Who sat at a table, and what they last saw. */
const sightOf = ({ id, invite, clients, players }) => ({
  id,
  invite,
  tokens: clients.map(({ token }) => token),
  views: players.map(({ view }) => view),
  events: players[0].events,
});
const tables = {
  finished: sightOf(finished),
  unfinished: sightOf(unfinished),
  lobby: sightOf(lobby),
  event: { token: event.host.token, view: await event.view() },
};

const database = join(FIXTURES, `save-${SAVE_FORMAT}.sqlite`);
mkdirSync(FIXTURES, { recursive: true });
rmSync(database, { force: true });
{
  using live = new DatabaseSync(join(test.folder, "wolf359.sqlite"));
  live.prepare("vacuum into ?").run(database);
}
writeFileSync(join(FIXTURES, `save-${SAVE_FORMAT}.json`), JSON.stringify(tables));
writeFileSync(join(FIXTURES, `replay-${REPLAY_FORMAT}.json`), JSON.stringify(await test.client().replay(finished.id)));
await test.dispose();
