import { randomUUID } from "node:crypto";
import { type Client, CloseCode, type MessageContext, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { z } from "zod";
import {
  type Rejection,
  type SyncReply,
  commandSchema,
  describeIssues,
  syncSchema,
} from "../../shared/protocol/requests.ts";
import { TableState } from "../../shared/protocol/table.ts";
import { required } from "../../shared/required.ts";
import { Refusal } from "../engine/errors.ts";
import { StorageDown } from "../match/hosting/errors.ts";
import type { HostedTable } from "../match/hosting/hosted-table.ts";
import type { Lease, Tables, TablesOptions } from "../match/hosting/tables.ts";
import { mirror } from "./mirror.ts";

/** Who a connection is, as our HTTP routes established it. It never holds a token. */
export interface Visitor {
  readonly player: string | undefined;
  readonly seat: number | undefined;
}

export interface RoomServices {
  readonly tables: Tables;
  readonly report: TablesOptions["report"];
}

/** Syncs one table to its players and spectators. The table itself outlives the room. */
export class TableRoom extends Room<{ state: TableState }> {
  override state = new TableState();
  /** State goes out when a command is committed, not on a timer. */
  override patchRate = null;
  readonly #services: RoomServices;
  readonly #seated = new Map<Client, Visitor>();
  #lease: Lease | undefined;
  #unsubscribe: (() => void) | undefined;
  #eventsSent = 0;

  constructor(services: RoomServices) {
    super();
    this.#services = services;
  }

  get #table(): HostedTable {
    return required(this.#lease, "table").table;
  }

  override async onCreate({ id }: { id: string }): Promise<void> {
    this.#lease = await this.#services.tables.lease(id);
    const table = this.#table;
    this.roomId = id;
    this.#eventsSent = table.events.length;
    mirror(this.state, { settings: JSON.stringify(table.settings), commitment: table.commitment, news: "[]" });
    this.#publish();
    this.#unsubscribe = table.subscribe(() => this.#publish());

    this.#onRequest("sync", syncSchema, (_, { from }): SyncReply => ({
      now: this.#services.tables.time.now(),
      events: table.events.slice(from),
    }));
    this.#onRequest("command", commandSchema, (client, command) => {
      const player = this.#seated.get(client)?.player;
      if (player === undefined) throw new Refusal("Spectators cannot act.");
      return table.command(player, command);
    });
  }

  override onJoin(client: Client, _options: unknown, visitor: Visitor): void {
    const { player, seat } = visitor;
    // Spectators have no view, so they share one encoding that holds no secrets.
    if (player === undefined || seat === undefined) return;
    if (this.#table.seatOf(player) !== seat) throw new Refusal("That seat is no longer yours.");
    client.view = new StateView();
    client.view.add(required(this.state.seats[seat], "seat"));
    this.#seated.set(client, visitor);
    this.#publish();
    if (this.#table.shown.seats[seat]?.away) {
      // If this fails the seat stays away, and the page offers the player a button.
      this.#table.command(player, { id: randomUUID(), order: { type: "back" } }).catch(() => {});
    }
  }

  override onLeave(client: Client): void {
    if (this.#seated.delete(client)) this.#publish();
  }

  override onDispose(): void {
    this.#unsubscribe?.();
    this.#lease?.release();
  }

  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof Refusal)) this.#services.report(error, this.roomId);
  }

  #publish(): void {
    const { shown, events } = this.#table;
    const { time } = this.#services.tables;
    const connected = new Set<number | undefined>();
    for (const [client, { player, seat }] of this.#seated) {
      if (this.#table.seatOf(player) === seat) connected.add(seat);
      else this.#unseat(client);
    }
    mirror(this.state, {
      ...shown,
      seats: shown.seats.map((seat, index) => ({ ...seat, connected: connected.has(index) })),
      now: time.now(),
      storageDown: time.isStopped,
      eventCount: events.length,
      news: events.length > this.#eventsSent ? JSON.stringify(events.slice(this.#eventsSent)) : undefined,
    });
    this.#eventsSent = events.length;
    this.broadcastPatch();
  }

  /** The connection must not see what the seat's next holder chooses. It comes back as a spectator. */
  #unseat(client: Client): void {
    this.#seated.delete(client);
    client.view = undefined;
    // The reply to the command that freed the seat goes out first.
    setImmediate(() => client.leave(CloseCode.MAY_TRY_RECONNECT));
  }

  /** With an exception hook, Colyseus answers a handler that throws with success, so each failure is caught here. */
  #onRequest<Payload>(
    type: string,
    format: z.ZodType<Payload>,
    handle: (client: Client, payload: Payload) => unknown,
  ): void {
    const respond = async (client: Client, message: unknown, context: MessageContext): Promise<unknown> => {
      try {
        const parsed = format.safeParse(message);
        if (!parsed.success) throw new Refusal(`The request is malformed: ${describeIssues(parsed.error)}`);
        return await handle(client, parsed.data);
      } catch (error) {
        return context.reject(this.#rejectionFor(error));
      }
    };
    this.onMessage(type, respond as (client: Client, message: unknown, context: MessageContext) => unknown);
  }

  #rejectionFor(error: unknown): Rejection {
    if (error instanceof Refusal || error instanceof StorageDown) {
      return { message: error.message, retry: error instanceof StorageDown };
    }
    this.#services.report(error, this.roomId);
    return { message: "The server hit a fault in its rules, so that command was undone.", retry: false };
  }
}
