import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Protocol } from "@colyseus/core";
import { probedServer } from "../probed.ts";
import { frameOf, joinRoom } from "./colyseus-wire.ts";
import { post } from "./post.ts";
import { ThinClient } from "./thin-client.ts";

const PEERS = join(import.meta.dirname, "../peers");

export function installPeers() {
  if (!existsSync(join(PEERS, "node_modules/.package-lock.json")))
    execFileSync("npm", ["ci", "--loglevel=error"], { cwd: PEERS, stdio: ["ignore", 2, 2] });
}

const setupOf = ({ fleets, seed, entropy }) => ({ fleets, seed, entropy });

/** Speaks socket.io's wire format. `mode` is "whole", "delta" or "outside". */
export async function boardgameIoHost(mode) {
  const server = await probedServer(join(PEERS, "boardgame-io.ts"), [mode]);
  const games = `${server.url}/games/wolf359`;
  const ids = new Map();
  const connect = async (matchID, playerID) => {
    const { playerCredentials: credentials } = await post(`${games}/${matchID}/join`, { playerID, playerName: "P" });
    const client = new ThinClient(`${server.url}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event) => client.socket.send(`42/wolf359,${JSON.stringify(event)}`);
    const begins = (frame, pattern) => pattern.test(frame.toString("latin1", 0, 24));
    await client.receive();
    client.socket.send("40/wolf359,");
    await client.receive();
    emit("sync", matchID, playerID, credentials, 2);
    await client.receive((frame) => begins(frame, /"sync"/));
    client.socket.on("message", (frame) => {
      if (begins(frame, /^2$/)) client.socket.send("3");
      else if (begins(frame, /"(update|patch)"/)) client.noteUpdate();
    });
    const move = (input) => {
      const payload = { type: "input", args: [input], playerID, credentials };
      emit("update", { type: "MAKE_MOVE", payload }, client.updates, matchID, playerID);
    };
    return Object.assign(client, { move });
  };
  return {
    ...server,
    async seat(match) {
      const { matchID } = await post(`${games}/create`, { numPlayers: 2, setupData: setupOf(match) });
      ids.set(match, matchID);
      return [await connect(matchID, "0"), await connect(matchID, "1")];
    },
    send: (client, input) => client.move(input),
    scores: async (match) => ((await (await fetch(`${games}/${ids.get(match)}`)).json()) as any).gameover,
  };
}

export async function stockColyseusHost() {
  const server = await probedServer(join(PEERS, "colyseus.ts"));
  return {
    ...server,
    async seat(match) {
      const first = await post(`${server.url}/matchmake/create/table`, setupOf(match));
      const host = await joinRoom(server.url, first);
      return [host, await joinRoom(server.url, await post(`${server.url}/matchmake/joinById/${first.roomId}`, {}))];
    },
    send: (client, input) => client.socket.send(frameOf([Protocol.ROOM_DATA], "input", input)),
  };
}

/** It plays no game: each message makes it send everyone a ready buffer of `bytes`. */
export async function rawWsHost(bytes) {
  const server = await probedServer(join(PEERS, "raw-ws.ts"), [String(bytes)]);
  const connect = async () => {
    const client = new ThinClient(server.url);
    await client.receive();
    client.socket.on("message", () => client.noteUpdate());
    return client;
  };
  return {
    ...server,
    seat: async () => [await connect(), await connect()],
    watch: connect,
    send: (client) => client.socket.send("go"),
  };
}
