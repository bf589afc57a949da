import { Protocol } from "@colyseus/core";
import { Packr } from "msgpackr";
import { ThinClient } from "./thin-client.ts";

const packr = new Packr({ useRecords: false });

export function frameOf(header, type, payload) {
  return Buffer.concat([Buffer.from(header), packr.pack(type), packr.pack(payload)]);
}

export async function joinRoom(url, { processId, roomId, sessionId }, localAddress?) {
  const client = new ThinClient(`${url}/${processId}/${roomId}?sessionId=${sessionId}`, localAddress);
  await client.receive();
  client.socket.send(Buffer.of(Protocol.JOIN_ROOM));
  await client.receive(([code]) => code === Protocol.ROOM_STATE);
  client.socket.on("message", (frame) => frame[0] === Protocol.ROOM_STATE_PATCH && client.noteUpdate());
  return client;
}
