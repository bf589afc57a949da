import type { Server } from "node:http";
import { Encoder } from "@colyseus/schema";
import { WebSocketClient, WebSocketTransport } from "@colyseus/ws-transport";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";

const ROOM_ADDRESS = /^\/[\w-]+\/[\w-]+\?/;
/** A reader this far behind is dropped. It gets the current state when it reconnects. */
export const LONGEST_SEND_QUEUE = 4 * 2 ** 20;

// A state that outgrows this buffer reaches late-joining players corrupted. A test holds the largest game under it.
Encoder.BUFFER_SIZE = 128 * 1024;

// Colyseus hands the socket a slice of a buffer that it reuses. A frame waiting in a slow reader's queue would be
// overwritten by later ones, other players' secrets included, so each frame gets its own copy.
WebSocketClient.prototype.raw = function (this: WebSocketClient, data, _options, onSent): void {
  if (this.ref.bufferedAmount > LONGEST_SEND_QUEUE) this.ref.terminate();
  else this.ref.send(Buffer.from(data), { binary: true }, onSent);
};

class Transport extends WebSocketTransport {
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
    pingInterval: 5000,
    pingMaxRetries: 3,
  }).attachToServer(http, {
    // Colyseus parses the address outside any catch, so one that is not a URL would end the process.
    filter: ({ url = "", socket }) => {
      if (!ROOM_ADDRESS.test(url)) socket.destroy();
      return !socket.destroyed;
    },
  });
}
