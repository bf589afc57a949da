import { type IncomingMessage, STATUS_CODES, type Server } from "node:http";
import type { Client } from "@colyseus/core";
import { WebSocketClient, WebSocketTransport } from "@colyseus/ws-transport";
import type WebSocket from "ws";
import { LARGEST_MESSAGE, MOST_MESSAGES } from "../../shared/protocol/limits.ts";
import { NEGOTIATION, acceptsDeflated, inflateAtOnce } from "./compression.ts";
import { FrameWriter } from "./frames.ts";
import { FOREIGN_ORIGIN, isForeign } from "./origin.ts";

const ROOM_ADDRESS = /^\/[\w-]+\/[\w-]+\?/;
const PING_EVERY = 5000;
const MOST_PINGS_MISSED = 3;
/** How long a socket that has been told to go may take. The types of `ws` lack this option. */
const LINGERING = { closeTimeout: 2000 };
const POLICY_VIOLATION = 1008;

type Socket = WebSocket & { frames: FrameWriter; pingCount: number };

WebSocketClient.prototype.raw = function (this: WebSocketClient, data, _options, onSent): void {
  const { frames } = this.ref as Socket;
  if ((this as Client).view) frames.writeOwn(data, onSent as never);
  else frames.writeShared(data, onSent as never);
};

function turnAway({ socket }: IncomingMessage, status: number, reason: string): false {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${reason.length}`;
  socket.on("error", () => {}).end(`${head}\r\n\r\n${reason}`, () => socket.destroy());
  return false;
}

/** Colyseus's own limit runs on the room's clock, which does not tick here, and gives no reason. */
function limitMessages(socket: WebSocket): void {
  const { count, seconds } = MOST_MESSAGES;
  let [left, until] = [0, 0];
  const onFrame = (): void => {
    const now = performance.now();
    if (now > until) [left, until] = [count, now + seconds * 1000];
    if (left-- > 0) return;
    socket.removeAllListeners("message").off("ping", onFrame).off("pong", onFrame);
    socket.close(POLICY_VIOLATION, `Too many messages: the limit is ${count} in ${seconds} s.`);
  };
  socket.on("message", onFrame).on("ping", onFrame).on("pong", onFrame);
}

class Transport extends WebSocketTransport {
  protected override onConnection(socket: Socket, request: IncomingMessage): Promise<void> {
    const mayDeflate = acceptsDeflated(socket, request.headers["sec-websocket-extensions"]);
    socket.frames = new FrameWriter(socket, request.socket, mayDeflate);
    inflateAtOnce(socket);
    limitMessages(socket);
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
export function attachTransport(http: Server, trustsProxy: boolean): WebSocketTransport {
  return new Transport({
    noServer: true,
    maxPayload: LARGEST_MESSAGE,
    pingInterval: 0,
    ...LINGERING,
    perMessageDeflate: NEGOTIATION,
  }).attachToServer(http, {
    // Colyseus parses the address outside any catch, so one that is not a URL would end the process.
    filter: (request) => {
      if (!ROOM_ADDRESS.test(request.url ?? "")) return turnAway(request, 404, "There is no socket at this address.");
      return isForeign(request, trustsProxy) ? turnAway(request, 403, FOREIGN_ORIGIN) : true;
    },
  });
}
