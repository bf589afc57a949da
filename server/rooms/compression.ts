import { inflateRawSync } from "node:zlib";
import { DeflateRaw, constants } from "minizlib";
import type { PerMessageDeflateOptions, WebSocket } from "ws";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";

// RFC 7692, as browsers speak it. `ws` negotiates it, but would do the work on the thread pool, where a short message
// costs more than the command in it.

export const NEGOTIATION: PerMessageDeflateOptions = { clientNoContextTakeover: true };

/** The empty block that ends each flush is left off. */
const FLUSH_MARKER_BYTES = 4;
const DEFLATE = { level: 4, windowBits: 14, memLevel: 4, chunkSize: 2048, flush: constants.Z_SYNC_FLUSH };
const INFLATE = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LARGEST_MESSAGE, chunkSize: 1024 };

/** No browser restricts the server's side. A client that does is sent nothing deflated. */
export function acceptsDeflated(socket: WebSocket, offer = ""): boolean {
  return socket.extensions !== "" && !offer.includes("server_");
}

/** Each message can refer to the ones before it, so a deflater serves one socket. */
export function deflaterFor(socket: WebSocket): (data: Uint8Array) => Buffer {
  const stream = new DeflateRaw(DEFLATE);
  socket.once("close", () => stream.close());
  return (data) => {
    stream.write(Buffer.from(data.buffer, data.byteOffset, data.length));
    return (stream.read() as Buffer).subarray(0, -FLUSH_MARKER_BYTES);
  };
}

interface Extension {
  decompress: (data: Buffer, isLast: boolean, done: (error: null, data: Buffer) => void) => void;
}

/** A message that is in pieces, corrupt or too large is left to `ws`, and so is the rest of its socket. */
export function inflateAtOnce(socket: WebSocket): void {
  const extension = (socket as unknown as { _extensions: Record<string, Extension> })._extensions["permessage-deflate"];
  if (!extension) return;
  const byLibrary = extension.decompress.bind(extension);
  extension.decompress = (data, isLast, done) => {
    try {
      const inflated = isLast && inflateRawSync(data, INFLATE);
      if (inflated) return queueMicrotask(() => done(null, inflated));
    } catch {}
    extension.decompress = byLibrary;
    byLibrary(data, isLast, done);
  };
}
