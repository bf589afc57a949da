import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import WebSocket from "ws";
import { callApi } from "../../client-stub/connection/api.ts";

/** Request 1, "sync", with the MessagePack for `{ from: 0 }`. */
export const SYNC_REQUEST = Buffer.from("\x15\x01\xa4sync\x81\xa4from\x00", "latin1");

const reserve = async (client, id) => (await callApi(client, `tables/${id}/connections`, {})).reservation;

/** The SDK's own room, which sends whatever it is given. */
export async function sdkRoom(client, id) {
  const room = await new Client(client.url).consumeSeatReservation(await reserve(client, id));
  room.reconnection.enabled = false;
  await room.request("sync", { from: 0 });
  return room;
}

/** A bare socket to a table, with every frame that it gets after the handshake. */
export async function wiretap(client, id, options = {}) {
  const { processId, roomId, sessionId } = await reserve(client, id);
  const socket = new WebSocket(`${client.url}/${processId}/${roomId}?sessionId=${sessionId}`, options);
  let tcp;
  socket.on("upgrade", (response) => (tcp = response.socket));
  const frames = [];
  await once(socket, "message");
  socket.on("message", (frame) => frames.push(frame));
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  const replies = () => frames.filter((frame) => frame[0] === Protocol.ROOM_RESPONSE).length;
  const tap = {
    socket,
    roomId,
    sessionId,
    frames,
    bytesRead: () => tcp.bytesRead,
    text: () => Buffer.concat(frames).toString("latin1"),
    /** Asks for the whole log. Everything sent before has arrived when this resolves. */
    async sync() {
      const before = replies();
      socket.send(SYNC_REQUEST);
      while (replies() === before) await once(socket, "message");
    },
  };
  await tap.sync();
  return tap;
}

/** A network between clients and a server on loopback, which records what the server sends and can fail. */
export async function relay(port) {
  const sockets = new Set();
  const received = [];
  const network = { url: "", losesReplies: false, text: () => Buffer.concat(received).toString("latin1") };
  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    // Compression is turned down, so that what was sent can be read.
    near.on("data", (chunk) => far.write(chunk.toString("latin1").replace("permessage-deflate", "none"), "latin1"));
    far.on("data", (chunk) => {
      received.push(chunk);
      if (!network.losesReplies) near.write(chunk);
    });
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => other.destroy());
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  network.url = `http://127.0.0.1:${listener.address().port}`;
  const cut = () => {
    for (const socket of sockets) socket.destroy();
    network.losesReplies = false;
  };
  const close = () => {
    listener.close();
    cut();
  };
  return Object.assign(network, { cut, close });
}
