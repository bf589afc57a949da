import assert from "node:assert/strict";
import { once } from "node:events";
import { mock } from "node:test";
import { PRESETS, Refused } from "../../client-stub/connection/index.ts";
import { ALLOWANCES } from "../../server/rooms/allowances.ts";
import { CROWD_LIMITS } from "../../server/rooms/crowd.ts";
import { MOST_COMMANDS_FOR_A_SEAT, MOST_MESSAGES } from "../../shared/protocol/limits.ts";
import { Table } from "../../server/match/table/table.ts";
import { MOST_ACTS, actAsOrganizer } from "../../server/tournament/organizer.ts";
import { bareEvent } from "../support/events.ts";
import { answerDefault, deciding, eventually, isPlanning, testServer } from "../support/server.ts";
import { SYNC_REQUEST, sdkRoom, wiretap } from "../support/wire.ts";

const times = (count, work) => Promise.all(Array.from({ length: count }, work));

describe("limits and guards", () => {
  let test;
  beforeEach(async () => (test = await testServer()));
  afterEach(() => {
    mock.restoreAll();
    return test.dispose();
  });

  const newEvent = (headers = {}, body = '{"name":"Night"}') =>
    fetch(`${test.url}/api/events`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${test.client().token}`, ...headers },
      body,
    });
  const statusFrom = async (address) => (await newEvent({ "x-forwarded-for": address })).status;

  it("stops one player opening too many tables, and not the next", async () => {
    const client = test.client();
    await times(ALLOWANCES.tables.byPlayer, () => client.openTable("Ann"));
    await assert.rejects(client.openTable("Ann"), (error: Error) => {
      assert.equal(
        error.message,
        "Too many new tables: the limit is 100 an hour for one player. Try again in 60 minutes.",
      );
      return !(error instanceof Refused);
    });
    await test.client().openTable("Bo");
  });

  it("counts by address whatever a client says, unless told that a proxy is in front", async () => {
    mock.property(ALLOWANCES.events, "byAddress", 2);
    assert.deepEqual([await statusFrom("10.0.0.1"), await statusFrom("10.0.0.2")], [200, 200]);
    const refused = await newEvent({ "x-forwarded-for": "10.0.0.3" });
    assert.deepEqual([refused.status, refused.headers.get("retry-after")], [429, "3600"]);

    await test.restart({ trustProxy: 1 });
    const statuses = [];
    const lying = ["1.1.1.1, 10.0.0.1", "2.2.2.2, 10.0.0.1", "::ffff:10.0.0.1"];
    for (const address of [...lying, "10.0.0.2", "2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"])
      statuses.push(await statusFrom(address));
    assert.deepEqual(statuses, [200, 200, 429, 200, 200, 200, 429, 200]);
  });

  const bot = { id: "a", order: { type: "seatBot", seat: 1, level: "cadet", fleet: PRESETS.klingon } };
  for (const [name, attempt] of Object.entries({
    bots: async (client, id) => (await sdkRoom(client, id)).request("command", bot),
    logEvents: async (client) => client.watch((await test.matchAt(isPlanning)).id),
    trials: (client) => client.testFleet(PRESETS.klingon),
    hints: (client, id) => client.hint(id),
    replays: (client, id) => client.replay(id),
    eventChanges: (client) => client.event("any").act({ type: "checkIn" }),
    connections: (client, id) => client.watch(id),
    requests: (client) => client.listedTables(),
  })) {
    it(`limits ${ALLOWANCES[name].what}`, async () => {
      const client = test.client();
      const { id } = await client.openTable("Ann");
      mock.property(ALLOWANCES[name], "byAddress", 0);
      await test.restart();
      const expected = `Too many ${ALLOWANCES[name].what}`;
      await assert.rejects(attempt(client, id), (error: any) => (error.reason ?? error).message.includes(expected));
    });
  }

  it("caps a table's spectators without keeping a player out, and has room again when one leaves", async () => {
    mock.property(CROWD_LIMITS, "spectators", 2);
    const { id, clients } = await test.match();
    const arrivals = await Promise.allSettled(Array.from({ length: 4 }, () => test.client().watch(id)));
    const watching = arrivals.flatMap((arrival) => (arrival.status === "fulfilled" ? [arrival.value] : []));
    assert.equal(watching.length, 2);
    await assert.rejects(test.client().watch(id), /limit of 2 spectators at one table/);
    await test.track(clients[0].connect(id));
    for (const spectator of watching) spectator.close();
    await eventually(() => test.server.rooms.crowd.size === 3);
    await test.track(test.client().watch(id));
  });

  it("caps the connections to one seat", async () => {
    const { id, clients } = await test.lobby({}, 1);
    await times(CROWD_LIMITS.forSeat - 1, () => test.track(clients[0].connect(id)));
    await assert.rejects(clients[0].connect(id), /16 connections to one seat/);
  });

  it("closes a socket that floods, with the reason, and plays on", async () => {
    const { id, players } = await test.match();
    const tap = await wiretap(test.client(), id);
    for (let sent = 0; sent < 3 * MOST_MESSAGES.count; sent++) tap.socket.send(SYNC_REQUEST);
    const [code, reason] = await once(tap.socket, "close");
    assert.deepEqual([code, `${reason}`], [1008, "Too many messages: the limit is 1000 in 10 s."]);
    assert.ok(tap.frames.length <= MOST_MESSAGES.count + 2);
    await answerDefault(deciding(players));
  });

  it("lets a seat that has given too many orders only concede", async () => {
    const { id } = await test.match();
    const record = await test.stored(id);
    const table = new Table(record, await test.withTable(id, ({ shown, events }) => ({ board: shown.board, events })));
    record.seats[0].commands = MOST_COMMANDS_FOR_A_SEAT;
    const give = (type) => table.command(record.seats[0].players[0], { id: type, order: { type } }, 1);
    assert.throws(() => give("pause"), /10,000 orders/);
    assert.equal(give("concede"), true);
  });

  it("lets an event whose record is full only be paired and finished", () => {
    const { event, enter, pairNext } = bareEvent(1, Math.random);
    for (const _ of ["Ann", "Bo"]) enter();
    while (event.acts.length < MOST_ACTS) actAsOrganizer(event, { type: "checkIn", entrant: 0 });
    assert.throws(() => actAsOrganizer(event, { type: "drop", entrant: 0 }), /at most 5,000 acts/);
    assert.equal(pairNext().tables.length, 1);
  });

  it("names the limit that a body or a message is past", async () => {
    const deep = `${"[".repeat(17)}${"]".repeat(17)}`;
    assert.match(await (await newEvent({}, deep)).text(), /nested more than 16 deep/);
    assert.match(await (await newEvent({}, `"${"x".repeat(40_000)}"`)).text(), /the limit is 32 KB/);
    const room = await sdkRoom(test.client(), (await test.lobby()).id);
    await assert.rejects(room.request("say", JSON.parse(deep)), ({ reason }) => /nested more/.test(reason.message));
  });

  it("takes changes and sockets only from its own pages", async () => {
    const { id } = await test.lobby();
    for (const origin of ["http://elsewhere.test", "null", "http://127.0.0.1:1", `${test.url}.elsewhere.test`]) {
      assert.equal((await newEvent({ origin, "x-forwarded-host": "elsewhere.test" })).status, 403, origin);
      await assert.rejects(wiretap(test.client(), id, { origin }), /403/);
    }
    assert.equal((await newEvent({ origin: test.url })).status, 200);
    await wiretap(test.client(), id, { origin: test.url });

    await test.restart({ trustProxy: 1 });
    assert.equal((await newEvent({ origin: "https://wolf.test", "x-forwarded-host": "wolf.test" })).status, 200);
  });

  it("sets a content security policy, and has no monitor, metrics or debug route", async () => {
    const { headers } = await fetch(test.url);
    assert.match(headers.get("content-security-policy"), /^default-src 'self';.*frame-ancestors 'none'$/);
    assert.deepEqual(
      ["referrer-policy", "x-content-type-options", "x-powered-by"].map((name) => headers.get(name)),
      ["no-referrer", "nosniff", null],
    );
    for (const path of ["/metrics", "/monitor", "/colyseus", "/playground", "/matchmake/"])
      assert.equal((await fetch(test.url + path)).status, 404, path);
  });
});
