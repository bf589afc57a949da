import assert from "node:assert/strict";
import { hash, randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Protocol } from "@colyseus/core";
import { Tables } from "../../../server/match/hosting/tables.ts";
import { newRecord, newSeat } from "../../../server/match/table/record.ts";
import { Store } from "../../../server/store/store.ts";
import { boardAfter } from "../../../shared/protocol/replay.ts";
import { settingsSchema } from "../../../shared/protocol/requests.ts";
import { BUILT_COMMAND, probedServer } from "../probed.ts";
import { frameOf, joinRoom } from "./colyseus-wire.ts";
import { post } from "./post.ts";

/** The clocks run, but no recorded match is upset by a time-out. */
const PATIENT = { minutes: 600, planSeconds: 3600, decisionSeconds: 3600 };
const HEARTBEAT = frameOf([Protocol.ROOM_REQUEST, 2], "sync", { from: 1e6 });

/** A lobby with a recorded match's seed, which no request can choose. */
function lobbyFor({ seed, fleets }, now) {
  const tokens = fleets.map(() => randomBytes(32).toString("hex"));
  const seats = fleets.map((fleet, seat) => ({
    ...newSeat(`Player ${seat}`, null),
    players: [hash("sha256", tokens[seat])],
    fleet,
  }));
  return {
    tokens,
    record: { ...newRecord(settingsSchema.parse({ seats: seats.length, ...PATIENT }), now, false), seed, seats },
  };
}

async function storeLobbies(folder, matches) {
  const store = await Store.open({ folder });
  const tables = await Tables.start({ store, report: console.error });
  const lobbies = new Map(matches.map((match) => [match, lobbyFor(match, tables.time.now())]));
  await Promise.all(lobbies.values().map(({ record }: any) => tables.ensure(record)));
  await tables.close();
  await store.close();
  return lobbies as Map<unknown, any>;
}

/** Resolves once the server has stored the order. */
async function sendOrder(client, order) {
  const command = { id: randomBytes(8).toString("hex"), order };
  client.socket.send(frameOf([Protocol.ROOM_REQUEST, 1], "command", command));
  const reply = await client.receive(([code, id]) => code === Protocol.ROOM_RESPONSE && id === 1);
  assert.equal(reply[2], 0, reply.toString());
}

/** `wolf359 serve` as shipped, on SQLite. */
export async function wolf359Host(matches) {
  const folder = mkdtempSync(join(tmpdir(), "wolf359-bench-"));
  const lobbies = await storeLobbies(folder, matches);
  const server = await probedServer(BUILT_COMMAND, ["serve", "--port", "0", "--data", folder]);
  const tableUrl = (match) => `${server.url}/api/tables/${lobbies.get(match).record.id}`;
  const connect = async (match, token, localAddress) => {
    const { reservation } = await post(`${tableUrl(match)}/connections`, {}, { token, localAddress });
    return joinRoom(server.url, reservation, localAddress);
  };
  return {
    ...server,
    folder,
    lobbies,
    async seat(match, localAddress?) {
      const players = [];
      for (const token of lobbies.get(match).tokens) players.push(await connect(match, token, localAddress));
      for (const [seat, player] of players.entries())
        await sendOrder(player, { type: "ready", entropy: match.entropy[seat] });
      return players;
    },
    watch: (match, localAddress?) => connect(match, "", localAddress),
    send: (client, { seat: _seat, ...order }) => sendOrder(client, order),
    heartbeat: (client) => client.socket.send(HEARTBEAT),
    async scores(match) {
      const replay: any = await (await fetch(`${tableUrl(match)}/replay`)).json();
      return boardAfter(replay.frames).sides.map(({ score }) => score);
    },
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
