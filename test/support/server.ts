import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { PRESETS, Wolf359Client } from "../../client-stub/connection/index.ts";
import { ensign } from "../../server/bots/ensign.ts";
import { startServer } from "../../server/http/server.ts";
import { Store } from "../../server/store/store.ts";

/** A real server on a free loopback port, with its own data folder. `options` can inject timers or rules. */
export async function testServer(options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wolf359-"));
  const connections = [];
  const faults = [];
  const test = {
    folder,
    faults,
    port: 0,
    url: "",
    store: undefined,
    server: undefined,

    async start(changed = {}) {
      test.store = await Store.open({ folder });
      const report = (error) => faults.push(error);
      test.server = await startServer({
        host: "127.0.0.1",
        port: test.port,
        store: test.store,
        report,
        ...options,
        ...changed,
      });
      test.port = test.server.port;
      test.url = `http://127.0.0.1:${test.port}`;
    },

    async stop() {
      await test.server.close();
      await test.store.close();
    },

    /** Fails if the server reported a fault that the test did not take out of `faults`. */
    async dispose() {
      for (const connection of connections) connection.close();
      await test.stop();
      rmSync(folder, { recursive: true });
      assert.deepEqual(faults, []);
    },

    client: (token?) => new Wolf359Client(test.url, token),

    /** Closes the connection when the test ends. */
    async track(opening) {
      connections.push(await opening);
      return opening;
    },

    /** A started match with a person in every seat. */
    async match(settings = {}, fleets = [PRESETS.federation, PRESETS.klingon]) {
      const clients = fleets.map(() => test.client());
      const { id, invite } = await clients[0].openTable("Player 0", { seats: fleets.length, ...settings });
      const players = [];
      const receipts = [];
      for (const [seat, client] of clients.entries()) {
        await client.takeSeat(id, invite, `Player ${seat}`);
        players.push(await test.track(client.connect(id)));
        await players[seat].send({ type: "chooseFleet", fleet: fleets[seat] });
        receipts.push(await players[seat].ready());
      }
      await Promise.all(players.map((player) => player.until(({ status }) => status === "playing")));
      return { id, invite, clients, players, receipts };
    },
  };
  await test.start();
  return test;
}

export function openPrompt({ own }) {
  return own?.sealedAnswer === undefined ? own?.prompt : undefined;
}

/** A bot answers for the players, one command at a time, until `isDone` passes for one of them or the match ends. */
export async function playUntil(players, isDone = (_view) => false, bot = ensign) {
  const random = seedrandom("players");
  const isOver = (view) => view.status === "finished" || isDone(view);
  for (;;) {
    const woken = Promise.withResolvers();
    const stops = players.map((player) => player.onChange(woken.resolve));
    const done = players.some(({ view }) => isOver(view));
    const player = players.find(({ view }) => openPrompt(view));
    if (!done && !player) await woken.promise;
    for (const stop of stops) stop();
    if (done) return;
    if (!player) continue;
    const prompt = openPrompt(player.view);
    await player.answer(prompt, bot(player.view.board, prompt, random));
    await Promise.all(players.map((each) => each.until(() => each.events.length >= player.events.length)));
  }
}
