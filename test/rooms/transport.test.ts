import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { mock } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Protocol, matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { RULES } from "../../server/content/rules.ts";
import { startSession } from "../../server/match/match.ts";
import { DEFLATERS } from "../../server/rooms/compression.ts";
import { LONGEST_SEND_QUEUE } from "../../server/rooms/frames.ts";
import { LARGEST_FLEET_POINTS, LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";
import { answerDefault, deciding, eventually, isPlanning, playUntil, testServer } from "../support/server.ts";
import { swarm } from "../support/swarm.ts";
import { SYNC_REQUEST, sdkRoom, wiretap } from "../support/wire.ts";

const patchesOf = ({ frames }) => frames.filter((frame) => frame[0] === Protocol.ROOM_STATE_PATCH);

describe("the transport", () => {
  let test;
  beforeEach(async () => (test = await testServer()));
  afterEach(() => {
    mock.restoreAll();
    return test.dispose();
  });

  /** Stops reading, and has the server send filler until its own queue for the socket holds `bytes`. */
  async function backUp(tap, bytes) {
    const client = matchMaker.getLocalRoomById(tap.roomId).clients.getById(tap.sessionId);
    const { ref } = client;
    tap.socket.pause();
    while (ref.bufferedAmount < bytes && ref.readyState === ref.OPEN) {
      client.send("filler", "x".repeat(100_000));
      await nextTurn();
    }
    return ref;
  }

  it("sends a backed-up spectator the same updates as any other, and nobody's dials", async () => {
    const { id, players } = await test.matchAt(isPlanning);
    const [slow, quick] = [await wiretap(test.client(), id), await wiretap(test.client(), id)];
    await backUp(slow, 200_000);
    await playUntil(players, (view) => view.board.round === 2 && isPlanning(view));
    await answerDefault(players[0]);
    await quick.sync();
    slow.socket.resume();
    while (patchesOf(slow).length < patchesOf(quick).length) await once(slow.socket, "message");
    assert.ok(patchesOf(quick).length > 3);
    assert.ok(Buffer.concat(patchesOf(slow)).equals(Buffer.concat(patchesOf(quick))), "the updates differ");
    assert.ok(!slow.text().includes(JSON.stringify(players[0].view.own.sealedAnswer)));
  });

  it("gives each late arrival its own table's state, though all rooms share one buffer", async () => {
    const [match, lobby] = [await test.match(), await test.lobby()];
    for (const { id, players } of [match, lobby, match, lobby]) {
      const { view } = await test.track(test.client().watch(id));
      assert.deepEqual([view.commitment, view.board], [players[0].view.commitment, players[0].view.board]);
    }
  });

  it("drops a reader that falls too far behind, and plays on", async () => {
    const { id, players } = await test.matchAt(isPlanning);
    const tap = await wiretap(test.client(), id);
    const socket = await backUp(tap, 2 * LONGEST_SEND_QUEUE);
    assert.notEqual(socket.readyState, socket.OPEN);
    tap.socket.terminate();
    await answerDefault(players[0]);
  });

  it("survives the header that chained proxies send", async () => {
    const response = await fetch(`${test.url}/matchmake/joinOrCreate/table`, {
      method: "POST",
      headers: { "x-forwarded-proto": "https, http", "content-type": "application/json" },
      body: "{}",
      signal: AbortSignal.timeout(10_000),
    });
    assert.deepEqual([response.status, await response.json()], [404, { error: "There is nothing at this address." }]);
  });

  it("survives a socket whose address is not a URL", async () => {
    const socket = connect(test.port, "127.0.0.1").resume();
    const key = Buffer.alloc(16).toString("base64");
    socket.write(
      `GET *:x HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${key}\r\n\r\n`,
    );
    await once(socket, "close");
    assert.equal((await fetch(`${test.url}/healthz`)).status, 200);
  });

  it("lets no stranger create a room, or join one without a pass", async () => {
    const { id } = await test.lobby();
    const [{ roomId }] = await matchMaker.query();
    const stranger = new Client(test.url);
    await assert.rejects(stranger.create("table", { id }));
    await assert.rejects(stranger.joinById(roomId));
    const pass = { name: "table", roomId, processId: matchMaker.processId, sessionId: "madeUp123" };
    await assert.rejects(stranger.consumeSeatReservation(pass), /expired/);
    await assert.rejects(test.client().watch("unknown"), /no such table/);
    assert.deepEqual(
      (await matchMaker.query()).map(({ roomId, clients }) => [roomId, clients]),
      [[roomId, 2]],
    );
  });

  it("makes one room for many who arrive at once", async () => {
    const { id } = await test.client().openTable("Ann");
    await Promise.all(Array.from({ length: 10 }, () => test.track(test.client().watch(id))));
    assert.deepEqual(
      (await matchMaker.query()).map(({ clients }) => clients),
      [10],
    );
  });

  it("closes only the socket that sends an oversized or unknown message", async () => {
    const { id, clients, players } = await test.match();
    for (const [type, message, code] of [
      ["command", "x".repeat(LARGEST_MESSAGE), 1009],
      ["unknown", {}, 4002],
    ]) {
      const room = await sdkRoom(clients[0], id);
      const left = new Promise((resolve) => room.onLeave(resolve));
      room.onError(() => {});
      room.send(type, message);
      assert.equal(await left, code);
    }
    await answerDefault(deciding(players));
    assert.deepEqual(
      players.map(({ state }) => state),
      ["connected", "connected"],
    );
  });

  it("deflates a player's updates, and takes deflated messages whole or in pieces, up to the limit", async () => {
    const { id, clients, players } = await test.matchAt(isPlanning);
    const tap = await wiretap(clients[0], id, { perMessageDeflate: { threshold: 0 } });
    const plain = await wiretap(clients[0], id, { perMessageDeflate: false });
    await tap.sync();
    for (const { frames } of [tap, plain]) frames.length = 0;
    await playUntil(players, ({ board }) => board.round === 3);
    await Promise.all([tap.sync(), plain.sync()]);
    // The first update after joining repeats the seat.
    assert.deepEqual(patchesOf(tap).slice(1), patchesOf(plain).slice(1));
    assert.ok(tap.bytesRead() < plain.bytesRead() / 2, `${tap.bytesRead()} of ${plain.bytesRead()}`);

    tap.socket.send(SYNC_REQUEST.subarray(0, 5), { fin: false });
    tap.socket.send(SYNC_REQUEST.subarray(5));
    assert.deepEqual((await once(tap.socket, "message"))[0].subarray(0, 3), Buffer.of(Protocol.ROOM_RESPONSE, 1, 0));
    for (const size of [LARGEST_MESSAGE + 1, 3 * LARGEST_MESSAGE, 100 * LARGEST_MESSAGE]) {
      const bomber = await wiretap(clients[0], id);
      bomber.socket.send(Buffer.alloc(size));
      assert.equal((await once(bomber.socket, "close"))[0], 1009);
    }
  });

  it("sends a player plain frames while every deflater is in use, and then takes one that is freed", async () => {
    const { id, clients, players } = await test.matchAt(isPlanning);
    mock.property(DEFLATERS, "most", DEFLATERS.inUse);
    const tap = await wiretap(clients[0], id);
    const plainBytes = () => Buffer.concat(tap.frames).length;
    assert.ok(tap.bytesRead() > plainBytes());

    players[1].close();
    await eventually(() => DEFLATERS.inUse < DEFLATERS.most);
    const [read, plain] = [tap.bytesRead(), plainBytes()];
    await tap.sync();
    assert.ok(tap.bytesRead() - read < (plainBytes() - plain) / 2);
  });

  it("shrugs off empty, truncated and text frames", async () => {
    const { id, clients, players } = await test.match();
    const before = await test.stored(id);
    const frames = [
      "",
      "\x15",
      "\x15\x01\xdb\xff\xff\xff\xff",
      "\x15\x01\xa7command\xc1",
      "\x15\x01\xa9__proto__",
      "\x13\x01",
      "\xff",
    ];
    for (const frame of [...frames.map((text) => Buffer.from(text, "latin1")), "text"]) {
      const { socket } = await wiretap(clients[0], id);
      socket.send(frame);
      socket.close();
      await once(socket, "close");
    }
    assert.deepEqual(await test.stored(id), before);
    await answerDefault(deciding(players));
  });

  it("keeps the last deployments of the largest game small", () => {
    const fleets = Array(4).fill(swarm({ limit: LARGEST_FLEET_POINTS }));
    const session = startSession(fleets, { ruleset: RULES, chance: () => 0, singleCheckpoint: true });
    for (
      let prompt;
      (prompt = session.unanswered[0]).kind === "place";
      session.answer(prompt.seat, prompt.id, prompt.default)
    )
      assert.ok(JSON.stringify(prompt).length < 32_000);
    assert.equal(session.state.board.round, 1);
  });

  for (const prices of ["2014", "later"]) {
    it(`gives a late player the whole of the largest game, at ${prices} prices`, async () => {
      const format = { limit: LARGEST_FLEET_POINTS, prices };
      const fleet = swarm(format);
      const { id, clients, players } = await test.match({ format }, Array(4).fill(fleet));
      const { seat, prompt } = deciding(players).view.own;
      const { view } = await test.track(clients[seat].connect(id));
      assert.ok(view.board.ships.length >= 100);
      assert.deepEqual(view.board, await test.withTable(id, ({ shown }) => shown.board));
      assert.deepEqual(view.own.prompt, prompt);
      const [state] = (await wiretap(clients[seat], id)).frames;
      assert.ok(state.length < 64 * 1024, `The state takes ${state.length} bytes`);
    });
  }
});
