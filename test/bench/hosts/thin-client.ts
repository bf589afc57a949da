import { once } from "node:events";
import WebSocket from "ws";

/** A socket that counts updates without decoding them, so that the load costs little. */
export class ThinClient {
  updates = 0;
  onUpdate = () => {};
  socket;
  #tcp;

  /** `localAddress` is a loopback address, for a crowd that comes from many places. */
  constructor(url, localAddress?) {
    // Like a browser, it offers compression, and compresses all that it sends if the server agrees.
    this.socket = new WebSocket(url, { perMessageDeflate: { threshold: 0 }, localAddress });
    this.socket.on("upgrade", ({ socket }) => (this.#tcp = socket));
  }

  /** With WebSocket framing. */
  get bytes() {
    return this.#tcp.bytesRead;
  }

  noteUpdate() {
    this.updates++;
    this.onUpdate();
  }

  async receive(isIt = (_frame) => true) {
    const { promise, resolve } = Promise.withResolvers();
    const listener = (frame) => isIt(frame) && resolve(frame);
    this.socket.on("message", listener);
    return promise.finally(() => this.socket.off("message", listener));
  }

  async close() {
    this.socket.terminate();
    await once(this.socket, "close");
  }
}
