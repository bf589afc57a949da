// Our engine in a Colyseus room with the default settings, and no storage.
import { Room, Server } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { RULES } from "../../../server/content/rules.ts";
import { feed, startSession } from "../../../server/match/match.ts";
import { mirror } from "../../../server/rooms/mirror.ts";
import { drawStream } from "../../../shared/fairness/stream.ts";
import { TableState } from "../../../shared/protocol/table.ts";

class StockRoom extends Room {
  state = new TableState();
  session;
  shown;

  onCreate({ fleets, seed, entropy }) {
    this.session = startSession(fleets, { ruleset: RULES, chance: drawStream(seed, entropy), singleCheckpoint: true });
    this.show();
    this.onMessage("input", (client, input) => {
      feed(this.session, { ...input, seat: client.userData.seat });
      this.show();
    });
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
    client.view = new StateView();
    client.view.add(this.state.seats[client.userData.seat]);
  }

  show() {
    const { state, unanswered } = this.session;
    const seats = state.board.sides.map((_, index) => {
      const prompt = unanswered.find(({ seat }) => seat === index);
      return { deciding: prompt?.kind ?? "", prompt: prompt ? JSON.stringify(prompt) : "" };
    });
    const shown = { board: this.session.snapshot().board, seats };
    mirror(this.state, shown, this.shown);
    this.shown = shown;
    const events = this.session.takeEvents();
    if (events.length > 0) this.broadcast("news", events, { afterNextPatch: true });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("table", StockRoom);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${(transport.server.address() as any).port}`);
