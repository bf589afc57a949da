import type { Server } from "node:http";
import { Encoder } from "@colyseus/schema";
import { WebSocketClient, WebSocketTransport } from "@colyseus/ws-transport";

/** Enough for a fleet or a plan for forty ships. */
const LARGEST_MESSAGE = 32 * 1024;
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

/** Only sockets go to Colyseus. Its own HTTP routes are never mounted: one odd header can crash them. */
export function attachTransport(http: Server): WebSocketTransport {
  return new WebSocketTransport({
    noServer: true,
    maxPayload: LARGEST_MESSAGE,
    pingInterval: 5000,
    pingMaxRetries: 3,
  }).attachToServer(http);
}
