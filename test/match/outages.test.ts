import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { mock } from "node:test";
import { verify } from "../../server/match/verify.ts";
import { usePostgres } from "../support/postgres.ts";
import { answerDefault, deciding, isMidAttack, isPlanning, playUntil, testServer } from "../support/server.ts";
import { MINUTE, SECOND, clockedServer } from "../support/timers.ts";
import { sdkRoom } from "../support/wire.ts";

const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;

/** `fail` makes storage fail under the running server, and `mend` puts it right. Gives what the server reported. */
async function playThroughOutage(test, { fail, mend, length }) {
  const { id, clients, players } = await test.matchAt(isMidAttack);
  await test.advance(2 * SECOND);
  const player = deciding(players);
  const { seat, prompt } = player.view.own;
  const room = await sdkRoom(clients[seat], id);
  const sight = () => players.map(({ view, events }) => [view.board, view.own, view.seats, events.length]);
  const [before, stored, now] = [sight(), await test.store.load(id), test.server.tables.time.now()];

  await fail();
  const command = { id: "retried", order: { type: "answer", prompt: prompt.id, answer: prompt.default } };
  await assert.rejects(
    room.request("command", command),
    ({ reason }) => reason.retry && /cannot save/.test(reason.message),
  );
  await test.advance(length);
  assert.deepEqual(sight(), before);
  for (const each of players) {
    assert.deepEqual([each.view.storageDown, each.timeUntil(each.view.endsAt)], [true, each.view.endsAt - now]);
  }
  assert.equal(await health(test), 503);
  await assert.rejects(test.client().openTable("Ann"), /cannot save/);

  await mend();
  assert.deepEqual(await test.store.load(id), stored);
  await test.advance(SECOND);
  assert.deepEqual([await health(test), player.view.storageDown, test.server.tables.time.now()], [200, false, now]);
  await room.request("command", command);
  await test.advance(60 * SECOND);
  assert.equal(player.events.filter(({ type }) => type === "timedOut").length, 1, "the clocks run again");
  await players[0].send({ type: "concede" });
  await test.flush();
  if (players[1].view.status === "playing") await players[1].send({ type: "stop" });
  assert.equal(verify(await clients[0].replay(id)).outcome, "sound");
  return test.faults.splice(0).map(({ message }) => message);
}

describe("when storage fails", () => {
  let test;
  afterEach(async () => {
    await test?.dispose();
    test = undefined;
  });

  it("plays through a full disk under SQLite", async () => {
    const spy = mock.method(DatabaseSync.prototype, "exec");
    test = await clockedServer();
    spy.mock.restore();
    const database = spy.mock.calls.find(({ arguments: [sql] }) => sql.includes("wal")).this;
    assert.equal(database.prepare("pragma synchronous").get().synchronous, 2, "FULL");
    // No page is left to add, and each entry of the journal needs a new one. Small updates still fit.
    const fail = () =>
      database.exec(`
        create table filler (bytes);
        create trigger fill after insert on journal begin insert into filler values (zeroblob(50000)); end;
        create trigger refill after update on matches begin insert into filler values (zeroblob(50000)); end;
        vacuum; pragma max_page_count = 1`);
    const mend = () => database.exec("pragma max_page_count = 1000000");
    assert.deepEqual(await playThroughOutage(test, { fail, mend, length: MINUTE }), ["database or disk is full"]);
  });

  it("applies a command once if its commit lands but seems to fail, and the client resends it", async () => {
    let losesAnswer = false;
    const watch = (store) => {
      const commit = store.commit.bind(store);
      store.commit = async (time, write) => {
        await commit(time, write);
        if (!write || !losesAnswer) return;
        losesAnswer = false;
        throw new Error("connection reset");
      };
      return store;
    };
    test = await testServer({ watch });
    const { id, players } = await test.matchAt(isPlanning);
    const { entries } = await test.stored(id);
    losesAnswer = true;
    await answerDefault(players[0]);
    assert.deepEqual([(await test.stored(id)).entries, test.faults.splice(0).length], [entries + 1, 1]);
    await playUntil(players, ({ board }) => board.round === 2);
  });

  describe("under PostgreSQL", () => {
    const cluster = usePostgres();

    it("plays through a stop and a start of the database", async () => {
      test = await clockedServer({ database: await cluster.newDatabase() });
      const reported = await playThroughOutage(test, {
        fail: () => cluster.stop(),
        mend: () => cluster.start(),
        length: MINUTE,
      });
      assert.equal(reported.length, 1);
    });
  });
});
