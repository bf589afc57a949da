import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createClock } from "@sinonjs/fake-timers";
import { Refusal } from "../../server/engine/errors.ts";
import { Unavailable } from "../../server/match/hosting/errors.ts";
import { Tables } from "../../server/match/hosting/tables.ts";
import { newRecord, newSeat } from "../../server/match/table/record.ts";
import { Store } from "../../server/store/store.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { settingsSchema } from "../../shared/protocol/requests.ts";

describe("two servers on one store", () => {
  let folder, store, clock, servers, answerers;

  /** While a server is frozen, time passes for it but none of its timers fire. */
  async function start(name) {
    const server: any = { faults: [], isFrozen: false };
    const after = (delay, callback) => {
      const fire = () => (server.isFrozen ? (timeout = clock.setTimeout(fire, 1000)) : callback());
      let timeout = clock.setTimeout(fire, delay);
      return () => clock.clearTimeout(timeout);
    };
    const peers = {
      check: async () => {},
      serve: async (host, answer) =>
        void answerers.set(host, (request) => (server.isFrozen ? Promise.reject() : answer(request))),
      ask: (host, request) => answerers.get(host)(request),
    };
    const report = (error) => server.faults.push(error.name);
    server.tables = await Tables.start({ store, name, peers, report, timers: { now: () => clock.now, after } });
    server.command = server.tables.operation("command", (table, [player, order]) =>
      table.command(player, { id: `${Math.random()}`, order }),
    );
    server.shown = server.tables.operation("shown", (table) => table.shown);
    return server;
  }

  async function advance(seconds) {
    for (let second = 0; second < seconds; second++) {
      clock.tick(1000);
      for (let turn = 0; turn < 30; turn++) await nextTurn();
    }
  }

  /** A started match that the first server holds in memory. */
  async function match() {
    const [{ tables }] = servers;
    const seats = ["ann", "bo"].map((name) => ({
      ...newSeat(name, null),
      players: [name],
      fleet: PRESETS.klingon,
      ready: true,
    }));
    const record = { ...newRecord(settingsSchema.parse({}), tables.time.now(), false), seats };
    await tables.ensure(record);
    return (await tables.lease(record.id)).table;
  }

  const timeLeft = (shown, { tables }) => Math.max(...shown.seats.map(({ deadline }) => deadline)) - tables.time.now();

  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), "wolf359-takeover-"));
    [store, clock, answerers] = [await Store.open({ folder }), createClock(0), new Map()];
    servers = [await start("one"), await start("two")];
  });
  afterEach(async () => {
    for (const { tables } of servers) await tables.close();
    await store.close();
    rmSync(folder, { recursive: true });
    assert.deepEqual(
      servers.flatMap(({ faults }) => faults),
      [],
    );
  });

  it("pass a request to the table's owner, and its refusal back", async () => {
    const [table, [, two]] = [await match(), servers];
    await two.command(table.id, ["ann", { type: "pause" }]);
    assert.deepEqual([table.shown.seats[0].wantsPause, two.tables.inMemory], [true, 0]);
    await assert.rejects(
      two.command(table.id, ["cy", { type: "pause" }]),
      new Refusal("You have no seat at this table."),
    );
  });

  it("take over from a frozen one, give back the lost time, and shut it out when it wakes", async () => {
    const [table, [one, two]] = [await match(), servers];
    await advance(10);
    one.isFrozen = true;
    await advance(2);
    await assert.rejects(two.shown(table.id, null), Unavailable);
    await advance(4);
    const left = timeLeft(await two.shown(table.id, null), two);
    assert.ok(left >= 34_000 && left <= 35_000, `${left} ms are left of 45 s, after 10 s of play`);

    one.isFrozen = false;
    await assert.rejects(table.command("ann", { id: "late", order: { type: "concede" } }), Unavailable);
    await advance(2);
    assert.deepEqual([table.isClosed, one.faults.splice(0)], [true, ["Fenced"]]);
    assert.equal((await one.shown(table.id, null)).board.sides[0].conceded, false);
  });

  it("keep a dead one's deadlines with nobody connected", async () => {
    const [table, [one]] = [await match(), servers];
    one.isFrozen = true;
    const timeOuts = async () =>
      (await store.load(table.id)).journal.filter((entry) => entry.includes("timedOut")).length;
    await advance(49);
    assert.equal(await timeOuts(), 0);
    await advance(4);
    assert.equal(await timeOuts(), 1);
    await one.tables.close();
    assert.deepEqual(servers.shift().faults, ["Fenced"]);
  });

  it("hand tables over at once when one stops", async () => {
    const [table, [, two]] = [await match(), servers];
    await servers.shift().tables.close();
    assert.deepEqual(await two.shown(table.id, null), table.shown);
  });
});
