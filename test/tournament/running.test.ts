import assert from "node:assert/strict";
import { newSecret } from "../../shared/fairness/secret.ts";
import { eventViewSchema, ownViewSchema } from "../../shared/events/views.ts";
import { eventOn } from "../support/events.ts";
import { PLAIN_FLEETS } from "../support/plain-fleets.ts";
import { isPlanning, playUntil } from "../support/server.ts";
import { MINUTE, SECOND, clockedServer } from "../support/timers.ts";

const correction = (round, scores, winner) => ({
  type: "correctResult",
  round,
  table: 1,
  scores,
  winner,
  fleetPoints: [10, 10],
  reason: "Played on a real table",
});
const pointsOf = ({ standings }) => Object.fromEntries(standings.map((row) => [row.player, row.battlePoints]));

describe("running an event", () => {
  let server;
  beforeEach(async () => (server = await clockedServer()));
  afterEach(() => server.dispose());

  it("takes a played match's result once, across a restart, with Fleet Points", async () => {
    const event = await eventOn(server, ["A", "B"], { minutes: 1, rounds: 1 });
    const [table] = (await event.pairRound(1)).tables;
    const players = await event.sitAt(table);
    await playUntil(players, ({ board }) => board.round === 3);
    await server.advance(MINUTE);
    await playUntil(players);
    const { sides, ships } = players[0].view.board;
    await server.restart();
    await server.advance(2 * SECOND);
    await server.restart();
    await server.advance(2 * SECOND);

    const view = eventViewSchema.parse(await event.view());
    for (const [seat, entrant] of table.entrants.entries()) {
      const row = view.standings.find((each) => each.entrant === entrant);
      assert.deepEqual([row.battlePoints, row.damage], [sides[seat].battlePoints, sides[seat].score]);
      assert.equal(row.wins + row.losses, 1);
      const left = ships
        .filter((ship) => ship.seat !== seat && ship.status !== "destroyed")
        .flatMap(({ cards }) => cards);
      assert.equal(row.fleetPoints, 120 - left.reduce((sum, { cost }) => sum + cost, 0));
    }
    assert.equal((await server.client().replay(table.id)).audit, undefined);
    await event.organizer.organize({ type: "finish" });
    assert.equal((await server.client().replay(table.id)).audit.fleets.length, 2);
    assert.deepEqual(
      (await event.view()).standings.map(({ title }) => title),
      ["Admiral", "Vice Admiral"],
    );
  });

  it("resolves no-shows at the deadline with nobody connected", async () => {
    const event = await eventOn(server, ["A", "B"], { noShowMinutes: 1 });
    const [table] = (await event.pairRound(1)).tables;
    const punctual = await server.track(event.clients[0].connect(table.id));
    await punctual.ready();
    punctual.close();
    await server.advance(MINUTE - 2 * SECOND);
    assert.equal((await event.view()).rounds[0].tables[0].status, "waiting");
    await server.advance(4 * SECOND);
    const view = await event.view();
    assert.deepEqual(pointsOf(view), { A: 2, B: 0 });
    assert.deepEqual(
      view.entrants.map(({ dropped }) => dropped),
      [false, true],
    );
  });

  it("gives nothing for dropping out around a pairing and coming back", async () => {
    const event = await eventOn(server, ["A", "B", "C"]);
    const leaver = event.clients[2].event(event.id);
    await leaver.act({ type: "drop" });
    assert.equal((await event.pairRound(1)).bye, null);
    await leaver.act({ type: "return" });
    await event.organizer.organize(correction(1, [11, 10], 0));
    assert.notEqual((await event.pairRound(2)).bye, 2);
    assert.equal(pointsOf(await event.view()).C, 0);
  });

  it("exports what the page shows after a forced rematch with split wins, with no formulas", async () => {
    const event = await eventOn(server, ["=1+1", 'B, "the" second'], { rounds: 2 });
    for (const round of [1, 2]) {
      const winner = (await event.pairRound(round)).tables[0].entrants.indexOf(round - 1);
      await event.organizer.organize(correction(round, [10, 10].with(winner, 10 + round), winner));
    }
    await event.organizer.organize({ type: "finish" });
    const { standings } = await event.view();
    assert.deepEqual(
      standings.map(({ entrant, battlePoints, damage }) => [entrant, battlePoints, damage]),
      [
        [1, 3, 22],
        [0, 3, 21],
      ],
    );
    const csv = await (await fetch(`${server.url}/api/events/${event.id}/standings.csv`)).text();
    assert.deepEqual(csv.trim().split("\r\n").slice(1), [
      '1,"B, ""the"" second",3,1,1,20,22,"Ahead on damage to the Cube, 22 to 21",Admiral',
      "2,'=1+1,3,1,1,20,21,,Vice Admiral",
    ]);
  });

  it("lets nobody but the organizer organize, or see the keys", async () => {
    const event = await eventOn(server, ["A", "B"]);
    await event.pairRound(1);
    const before = await event.view();
    const acts = [
      ...["lockFleets", "finish", "pause", "resume"].map((type) => ({ type })),
      ...["checkIn", "drop", "return", "awardRerollToken"].map((type) => ({ type, entrant: 0 })),
      { type: "pairRound", round: 2 },
      { type: "extend", minutes: 5 },
      { type: "acceptFleet", entrant: 0, reason: "Why not" },
      { type: "reissueSeat", entrant: 0, key: newSecret() },
      correction(1, [9, 0], 0),
    ];
    for (const other of [event.clients[0], server.client()].map((client) => client.event(event.id))) {
      for (const act of acts) await assert.rejects(other.organize(act), /Only the organizer/);
      await assert.rejects(other.claim(newSecret()), /not valid/);
      assert.equal((await other.own()).organizer, undefined);
    }
    await assert.rejects(server.client().event(event.id).register("C", "guess"), /does not let you join/);
    assert.deepEqual(await event.view(), before);
    for (const secret of [event.joinKey, event.organizerKey]) assert.ok(!JSON.stringify(before).includes(secret));

    const laptop = server.client().event(event.id);
    assert.equal(ownViewSchema.parse(await laptop.claim(event.organizerKey)).organizer.joinKey, event.joinKey);
  });

  it("pauses and extends a table, on the public record", async () => {
    const event = await eventOn(server, ["A", "B"], { minutes: 10 });
    await playUntil(await event.sitAt((await event.pairRound(1)).tables[0]), isPlanning);
    const left = async () => (await event.view()).rounds[0].tables[0].millisecondsLeft;
    const start = await left();
    assert.equal(start, 10 * MINUTE);
    await event.organizer.organize({ type: "pause" });
    await server.advance(30 * SECOND);
    assert.equal(await left(), start);
    await event.organizer.organize({ type: "extend", table: 1, minutes: 5 });
    await event.organizer.organize({ type: "resume" });
    await server.advance(10 * SECOND);
    assert.equal(await left(), start + 5 * MINUTE - 10 * SECOND);
    assert.deepEqual(
      (await server.client().event(event.id).view()).acts.slice(1).map(({ text }) => text),
      [
        "The organizer paused every table.",
        "The organizer extended table 1 by 5 minutes.",
        "The organizer resumed every table.",
      ],
    );
  });

  it("holds the no-show deadline during a pause, and lets a correction end a table that is playing", async () => {
    const event = await eventOn(server, ["A", "B"], { noShowMinutes: 1 });
    const [table] = (await event.pairRound(1)).tables;
    await event.organizer.organize({ type: "pause" });
    await server.advance(2 * MINUTE);
    await event.organizer.organize({ type: "resume" });
    await server.advance(30 * SECOND);
    const players = await event.sitAt(table);
    await event.organizer.organize(correction(1, [3, 30], 1));
    await playUntil(players, isPlanning);
    await server.advance(SECOND);
    await playUntil(players);
    await server.advance(2 * SECOND);
    assert.equal(players[0].view.board.round, 1);
    const { result } = (await event.view()).rounds[0].tables[0];
    assert.deepEqual(
      result.map(({ battlePoints }) => battlePoints),
      [1, 3],
    );
  });

  it("reissues a seat to the player's new device only, and shuts out the old one", async () => {
    const event = await eventOn(server, ["A", "B"]);
    const [table] = (await event.pairRound(1)).tables;
    const key = newSecret();
    await event.organizer.organize({ type: "reissueSeat", entrant: 0, key });
    await assert.rejects(event.organizer.claim(key), /own device/);
    const phone = server.client();
    assert.equal((await phone.event(event.id).claim(key)).entrant.table, table.id);
    await assert.rejects(server.client().event(event.id).claim(key), /used already/);
    assert.equal((await server.track(phone.connect(table.id))).view.own.seat, table.entrants.indexOf(0));
    for (const outsider of [event.clients[0], event.host])
      assert.equal((await server.track(outsider.connect(table.id))).view.own, undefined);
  });

  it("pairs an illegal fleet only as a recorded exception, and hides it from an organizer who plays", async () => {
    const event = await eventOn(server, ["A"]);
    const { ships } = PLAIN_FLEETS.klingon;
    const { entrant } = await event.enter("B", { name: "Too big", ships: [...ships, ships.at(-1)] });
    assert.match(entrant.problems.join(), /SP/);
    assert.deepEqual((await event.organizer.own()).organizer.problems, {});
    await assert.rejects(event.pairRound(1), /needs two players/);
    await event.organizer.organize({ type: "acceptFleet", entrant: 1, reason: "A newcomer" });
    await event.organizer.organize({ type: "awardRerollToken", entrant: 0 });
    const [table] = (await event.pairRound(1)).tables;
    const players = await event.sitAt(table);
    assert.deepEqual(
      players[0].view.board.sides.map((side) => JSON.stringify(side).includes("rerollToken")),
      table.entrants.map((number) => number === 0),
    );
    assert.match((await event.view()).acts[0].text, /exception: A newcomer/);
    const swap = { type: "submitFleet", fleet: PLAIN_FLEETS.romulan };
    await assert.rejects(event.clients[0].event(event.id).act(swap), /locked/);
  });

  it("keeps the public page behind a delayed broadcast", async () => {
    const event = await eventOn(server, ["A", "B"], { delaySeconds: 20 });
    const players = await event.sitAt((await event.pairRound(1)).tables[0]);
    await players[0].send({ type: "concede" });
    await players[1].send({ type: "stop" });
    await server.advance(15 * SECOND);
    const early = (await event.view()).rounds[0].tables[0];
    assert.deepEqual([early.status, early.scores, early.result], ["playing", undefined, undefined]);
    await server.advance(7 * SECOND);
    assert.equal((await event.view()).rounds[0].tables[0].result[1].outcome, "win");
  });

  it("deals boosters, and hands the Reroll token to an earlier event's Admiral", async () => {
    const earlier = await eventOn(server, ["A", "B"]);
    const [winner] = (await earlier.pairRound(1)).tables[0].entrants;
    await earlier.organizer.organize(correction(1, [5, 4], 0));
    await earlier.organizer.organize({ type: "finish" });
    const later = await eventOn(server, [], { earlierEvent: earlier.id, format: { name: "collective" } });
    const { entrant } = await earlier.clients[winner].event(later.id).register("Champion", later.joinKey);
    assert.equal(typeof entrant.booster, "string");
    assert.equal((await later.view()).entrants[0].rerollToken, true);
  });

  it("describes its API", async () => {
    const { openapi, paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
    assert.match(openapi, /^3\./);
    assert.deepEqual(Object.keys(paths["/api/events/{id}/me"]).sort(), ["get", "post"]);
    assert.match(JSON.stringify(paths["/api/events/{id}/acts"].post.requestBody), /correctResult/);
  });
});
