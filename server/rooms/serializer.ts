import { Protocol, SchemaSerializer } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";

/** A state that outgrows this reaches late-joining players corrupted. A test holds the largest game far under it. */
export const LARGEST_STATE = 2 ** 20;

const forPatches = new Uint8Array(LARGEST_STATE);
const forStates = new Uint8Array(LARGEST_STATE);
forStates[0] = Protocol.ROOM_STATE;

let handshake: Uint8Array | undefined;

/** Encoding is synchronous and every frame is copied, so all rooms share two buffers instead of each keeping its own. */
export class SharingSerializer<State extends Schema> extends SchemaSerializer<State> {
  protected override fullEncodeBuffer: Uint8Array = forStates;

  override reset(state: State): void {
    super.reset(state);
    this.encoder.sharedBuffer = forPatches;
  }

  /** It describes the schema, which is the same in every room. */
  override handshake(): Uint8Array {
    return (handshake ??= super.handshake());
  }

  override getFullState(...request: Parameters<SchemaSerializer<State>["getFullState"]>): Uint8Array {
    // Another room may have written over this one's last state.
    this.needFullEncode = true;
    return super.getFullState(...request);
  }
}
