import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { PRESETS, Wolf359Client } from "../../client-stub/connection/index.ts";
import { ensign } from "../../server/bots/ensign.ts";
import { startServer } from "../../server/http/server.ts";
import { readTable } from "../../server/match/hosting/stored.ts";
import { Store } from "../../server/store/store.ts";

/**
 * A real server on a free loopback port, with its own data folder. `options` can inject timers or rules,
 * name a `database` URL, or `watch` the store.
 */
export async function testServer({ database = "", watch = (store) => store, ...options } = {}) {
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
      test.store = await Store.open(database ? { url: database } : { folder });
      const report = (error) => faults.push(error);
      test.server = await startServer({
        host: "127.0.0.1",
        port: test.port,
        store: watch(test.store),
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

    /** Stops and starts the server, and waits until every open connection has found its way back. */
    async restart(changed = {}, meanwhile = async () => {}) {
      const open = connections.filter(({ state }) => state !== "closed");
      const views = open.map(({ view }) => view);
      await test.stop();
      await meanwhile();
      await test.start(changed);
      await Promise.all(open.map((each, index) => each.until((view) => view !== views[index])));
      await test.flush();
    },

    /** Waits until every connection has all that was sent to it. The reply to a refused order comes after that. */
    async flush() {
      const open = connections.filter(({ state }) => state !== "closed");
      await Promise.all(open.map((each) => assert.rejects(each.send({ type: "flush" }), /malformed/)));
    },

    /** The table's record as it is in the store, secrets and all. */
    stored: async (id) => readTable(await test.store.load(id)).record as any,

    /** Does something to a table from inside the server. */
    withTable: (id, work) => test.server.tables.operation("test", work)(id, null),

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

    /** A lobby with a person connected to each of the first `people` seats. */
    async lobby(settings = {}, people = 2) {
      const clients = Array.from({ length: people }, () => test.client());
      const table = await clients[0].openTable("Player 0", settings);
      return seatAll(table, clients, (opening) => test.track(opening));
    },

    /** A started match with a person in every seat. */
    async match(settings = {}, fleets = [PRESETS.federation, PRESETS.klingon]) {
      return startMatch(await test.lobby({ seats: fleets.length, ...settings }, fleets.length), fleets);
    },

    /** A match played until a player's view passes `isThere`. If the dice never lead there, another is played. */
    async matchAt(isThere, settings?, fleets?) {
      for (let attempt = 0; attempt < 20; attempt++) {
        const match = await test.match(settings, fleets);
        await playUntil(match.players, isThere);
        await test.flush();
        if (match.players.some(({ view }) => isThere(view))) return match;
        for (const player of match.players) player.close();
      }
      throw new Error(`No match reached ${isThere}`);
    },
  };
  await test.start();
  return test;
}

export async function seatAll({ id, invite }, clients, track = (opening) => opening) {
  const players = [];
  for (const [seat, client] of clients.entries()) {
    await client.takeSeat(id, invite, `Player ${seat}`);
    players.push(await track(client.connect(id)));
  }
  return { id, invite, clients, players };
}

export async function startMatch(lobby, fleets = [PRESETS.federation, PRESETS.klingon]) {
  const receipts = [];
  for (const [seat, player] of lobby.players.entries()) {
    await player.send({ type: "chooseFleet", fleet: fleets[seat] });
    receipts.push(await player.ready());
  }
  await Promise.all(lobby.players.map((player) => player.until(({ status }) => status === "playing")));
  return { ...lobby, receipts };
}

/** For a state of the server that no event announces. */
export async function eventually(test) {
  for (const limit = Date.now() + 25_000; !(await test()); await sleep(5))
    assert.ok(Date.now() < limit, `Never: ${test}`);
}

export const isPlanning = (view) => openPrompt(view)?.kind === "plan";

/** A player has rolled attack dice, and has a choice to make about them. */
export const isMidAttack = (view) => !!openPrompt(view) && view.board.attacks.at(-1)?.attackDice.length > 0;

/** The player whom the table is waiting for. */
export const deciding = (players) => players.find(({ view }) => openPrompt(view));

export function answerDefault(player) {
  const { prompt } = player.view.own;
  return player.answer(prompt, prompt.default);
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
