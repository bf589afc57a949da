import { inflateSync } from "fflate";
import { DeflateRaw, constants } from "minizlib";
import type { PerMessageDeflateOptions, WebSocket } from "ws";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";

// RFC 7692, as browsers speak it. `ws` negotiates it, but would do the work on the thread pool, where a short message
// costs several times as much.

export const NEGOTIATION: PerMessageDeflateOptions = { clientNoContextTakeover: true };

/** The empty block that ends each flush is left off. */
const FLUSH_MARKER_BYTES = 4;
const DEFLATE = { level: 4, windowBits: 14, memLevel: 4, chunkSize: 2048, flush: constants.Z_SYNC_FLUSH };
/** That marker, and then a last block with nothing in it. */
const ENDING = Buffer.of(0, 0, 0xff, 0xff, 3, 0);
/** A message can inflate a thousandfold, and inflating here cannot be stopped halfway. */
const SHORT = 256;
/** A message that fills it is too large, and `ws` says so. */
const scratch = new Uint8Array(LARGEST_MESSAGE + 1);

/** No browser restricts the server's side. A client that does is sent nothing deflated. */
export function acceptsDeflated(socket: WebSocket, offer = ""): boolean {
  return socket.extensions !== "" && !offer.includes("server_");
}

/** Each takes about 200 kB, as much again as a player's share of a table. A busier server spends bytes instead. */
export const DEFLATERS = { most: 500, inUse: 0 };

/** Each message can refer to the ones before it, so a deflater serves one socket. Undefined if none is free. */
export function deflaterFor(socket: WebSocket): ((data: Uint8Array) => Buffer) | undefined {
  if (DEFLATERS.inUse >= DEFLATERS.most) return undefined;
  DEFLATERS.inUse++;
  const stream = new DeflateRaw(DEFLATE);
  socket.once("close", () => {
    DEFLATERS.inUse--;
    stream.close();
  });
  return (data) => {
    stream.write(Buffer.from(data.buffer, data.byteOffset, data.length));
    return (stream.read() as Buffer).subarray(0, -FLUSH_MARKER_BYTES);
  };
}

interface Extension {
  decompress: (data: Buffer, isLast: boolean, done: (error: null, data: Buffer) => void) => void;
}

/** A short, whole message is inflated here. Any other is left to `ws`, which limits its size and reports its faults. */
export function inflateAtOnce(socket: WebSocket): void {
  const extension = (socket as unknown as { _extensions: Record<string, Extension> })._extensions["permessage-deflate"];
  if (!extension) return;
  const byLibrary = extension.decompress.bind(extension);
  let isInPieces = false;
  extension.decompress = (data, isLast, done) => {
    const inflated = isLast && !isInPieces && data.length <= SHORT ? inflate(data) : undefined;
    isInPieces = !isLast;
    if (inflated) queueMicrotask(() => done(null, inflated));
    else byLibrary(data, isLast, done);
  };
}

/** Each call of Node's own zlib leaves a native object for the garbage collector, whose pauses would grow. */
function inflate(data: Buffer): Buffer | undefined {
  try {
    return Buffer.from(inflateSync(Buffer.concat([data, ENDING]), { out: scratch }));
  } catch {
    return undefined;
  }
}
