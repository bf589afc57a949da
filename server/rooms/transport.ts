import type { IncomingMessage, Server } from "node:http";
import type { Client } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketClient, WebSocketTransport } from "@colyseus/ws-transport";
import type WebSocket from "ws";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";
import { NEGOTIATION, acceptsDeflated, inflateAtOnce } from "./compression.ts";
import { FrameWriter } from "./frames.ts";

const ROOM_ADDRESS = /^\/[\w-]+\/[\w-]+\?/;
const PING_EVERY = 5000;
const MOST_PINGS_MISSED = 3;

// A state that outgrows this buffer reaches late-joining players corrupted. A test holds the largest game under it.
Encoder.BUFFER_SIZE = 128 * 1024;

type Socket = WebSocket & { frames: FrameWriter; pingCount: number };

WebSocketClient.prototype.raw = function (this: WebSocketClient, data, _options, onSent): void {
  const { frames } = this.ref as Socket;
  if ((this as Client).view) frames.writeOwn(data, onSent as never);
  else frames.writeShared(data, onSent as never);
};

class Transport extends WebSocketTransport {
  protected override onConnection(socket: Socket, request: IncomingMessage): Promise<void> {
    const mayDeflate = acceptsDeflated(socket, request.headers["sec-websocket-extensions"]);
    socket.frames = new FrameWriter(socket, request.socket, mayDeflate);
    inflateAtOnce(socket);
    // Colyseus would ping every socket at the same moment, and hold up play while it did.
    const pings = setInterval(
      () => {
        if (socket.pingCount++ < MOST_PINGS_MISSED) socket.ping();
        else socket.terminate();
      },
      PING_EVERY * (1 + Math.random() / 5),
    );
    socket.once("close", () => clearInterval(pings));
    return super.onConnection(socket, request);
  }

  /** A sleeping laptop never answers the closing handshake, and would hold up a restart for half a minute. */
  override shutdown(): void {
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }
}

/** Only sockets go to Colyseus. Its own HTTP routes are never mounted: one odd header can crash them. */
export function attachTransport(http: Server): WebSocketTransport {
  return new Transport({
    noServer: true,
    maxPayload: LARGEST_MESSAGE,
    pingInterval: 0,
    perMessageDeflate: NEGOTIATION,
  }).attachToServer(http, {
    // Colyseus parses the address outside any catch, so one that is not a URL would end the process.
    filter: ({ url = "", socket }) => {
      if (!ROOM_ADDRESS.test(url)) socket.destroy();
      return !socket.destroyed;
    },
  });
}
