import type { Duplex } from "node:stream";
import WebSocket, * as ws from "ws";
import { deflaterFor } from "./compression.ts";

/** A reader this far behind is dropped. It gets the current state when it reconnects. */
export const LONGEST_SEND_QUEUE = 4 * 2 ** 20;

const BINARY = 2;
/** Replies are a few bytes, and deflating would only add to them. */
const SMALLEST_DEFLATED = 32;
/** Deflating a long log would hold up every table. */
const LARGEST_DEFLATED = 2 ** 19;

const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Buffer[] } };

function frameOf(data: Uint8Array, isDeflated: boolean): Buffer {
  return Buffer.concat(Sender.frame(data, { fin: true, opcode: BINARY, rsv1: isDeflated }));
}

/** Colyseus gives every spectator the same bytes, so they are framed once for all of them. */
const lastShared: { data?: Uint8Array; frame?: Buffer } = {};

/** Writes the messages of one socket. */
export class FrameWriter {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #mayDeflate: boolean;
  #deflate: ((data: Uint8Array) => Buffer) | undefined;

  constructor(socket: WebSocket, stream: Duplex, mayDeflate: boolean) {
    this.#socket = socket;
    this.#stream = stream;
    this.#mayDeflate = mayDeflate;
  }

  /** For a spectator. Nothing is deflated, which would take memory and time for each of a crowd. */
  writeShared(data: Uint8Array, onSent?: (error?: Error | null) => void): void {
    if (lastShared.data !== data) Object.assign(lastShared, { data, frame: frameOf(data, false) });
    if (this.#isWritable()) this.#stream.write(lastShared.frame, onSent);
  }

  /** For a player, whose prompts repeat themselves. An update and the reply behind it leave in one packet. */
  writeOwn(data: Uint8Array, onSent?: (error?: Error | null) => void): void {
    if (!this.#isWritable()) return;
    const isWorthIt = this.#mayDeflate && data.length >= SMALLEST_DEFLATED && data.length <= LARGEST_DEFLATED;
    const deflated = isWorthIt ? (this.#deflate ??= deflaterFor(this.#socket))?.(data) : undefined;
    this.#stream.cork();
    this.#stream.write(frameOf(deflated ?? data, !!deflated), onSent);
    process.nextTick(() => this.#stream.uncork());
  }

  #isWritable(): boolean {
    if (this.#stream.writableLength > LONGEST_SEND_QUEUE) this.#socket.terminate();
    return this.#socket.readyState === WebSocket.OPEN;
  }
}
