import { SchemaSerializer } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";

/** A room whose state outgrows this gets a buffer of its own, with a warning. A test holds the largest game far under. */
const LARGEST_STATE = 2 ** 20;

const workspace = new Uint8Array(LARGEST_STATE);
let handshake: Uint8Array | undefined;

/** Encoding is synchronous and its result is copied out, so all rooms share one buffer instead of each keeping its own. */
export class SharingSerializer<State extends Schema> extends SchemaSerializer<State> {
  override reset(state: State): void {
    super.reset(state);
    this.encoder.sharedBuffer = workspace;
  }

  /** It describes the schema, which is the same in every room. */
  override handshake(): Uint8Array {
    return (handshake ??= super.handshake());
  }
}
