import { randomUUID } from "node:crypto";
import { type Client, CloseCode, type MessageContext, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { z } from "zod";
import {
  type Rejection,
  type SyncReply,
  commandSchema,
  describeIssues,
  saySchema,
  syncSchema,
} from "../../shared/protocol/requests.ts";
import type { ChatLine } from "../../shared/protocol/chat.ts";
import { type TableSnapshot, TableState } from "../../shared/protocol/table.ts";
import { required } from "../../shared/required.ts";
import { Refusal } from "../engine/errors.ts";
import type { Feed } from "../match/hosting/broadcast.ts";
import { Unavailable } from "../match/hosting/errors.ts";
import type { HostedTable } from "../match/hosting/hosted-table.ts";
import type { Lease } from "../match/hosting/residents.ts";
import type { Tables, TablesOptions } from "../match/hosting/tables.ts";
import type { Allowances } from "./allowances.ts";
import { chatOf, hears } from "./chat.ts";
import type { Crowd, Visitor } from "./crowd.ts";
import { mirror } from "./mirror.ts";
import { nestingProblem } from "./nesting.ts";
import { SharingSerializer } from "./serializer.ts";

/** A table with a broadcast delay has a second room, for its spectators. */
export interface RoomKey {
  readonly id: string;
  readonly isDelayed: boolean;
}

export interface RoomServices {
  readonly tables: Tables;
  readonly report: TablesOptions["report"];
  readonly allowances: Allowances;
  readonly crowd: Crowd;
  readonly onMessage: ((type: string, outcome: string, seconds: number) => void) | undefined;
}

const HOUR = 60 * 60 * 1000;

function parse<Payload>(format: z.ZodType<Payload>, message: unknown): Payload {
  const problem = nestingProblem(message);
  const parsed = problem ? undefined : format.safeParse(message);
  if (parsed?.success) return parsed.data;
  throw new Refusal(`The request is malformed: ${parsed ? describeIssues(parsed.error) : problem}`);
}

/** Syncs one table to its players and spectators. The table itself outlives the room. */
export class TableRoom extends Room<{ state: TableState }> {
  override state = new TableState();
  /** State goes out when a command is committed. With no timer at all, Colyseus would tick 60 times a second. */
  override patchRate = HOUR;
  readonly #services: RoomServices;
  readonly #seated = new Map<Client, Visitor>();
  #lease: Lease | undefined;
  #subscriptions: (() => void)[] = [];
  #mirrored: Omit<TableSnapshot, "settings" | "commitment"> | undefined;
  #eventsSent = 0;
  #isDelayed = false;

  constructor(services: RoomServices) {
    super();
    this.#services = services;
  }

  get #table(): HostedTable {
    return required(this.#lease, "table").table;
  }

  get #feed(): Feed {
    return this.#isDelayed ? this.#table.broadcast : this.#table;
  }

  override setSerializer(): void {
    super.setSerializer(new SharingSerializer());
  }

  override async onCreate({ id, isDelayed }: RoomKey): Promise<void> {
    this.#lease = await this.#services.tables.lease(id);
    const table = this.#table;
    this.#isDelayed = isDelayed;
    this.#eventsSent = this.#feed.events.length;
    mirror(this.state, { settings: JSON.stringify(table.settings), commitment: table.commitment });
    this.#publish();
    const chat = chatOf(table);
    this.#subscriptions = [this.#feed.subscribe(() => this.#publish()), chat.subscribe((line) => this.#relay(line))];

    const { allowances, tables } = this.#services;
    this.#onRequest("sync", syncSchema, async (client, { from }): Promise<SyncReply> => {
      if (from < this.#eventsSent) await allowances.spend("logEvents", client.auth as Visitor, this.#eventsSent - from);
      return { now: tables.time.now(), events: this.#feed.events.slice(from, this.#eventsSent) };
    });
    this.#onRequest("chatHistory", z.unknown(), (client) =>
      chat.history.filter((line) => hears(this.#seated.has(client), line)),
    );
    this.#onRequest("say", saySchema, (client, { name, text }) => {
      const { player = client.sessionId } = client.auth as Visitor;
      chat.say({ person: player, seat: this.#seated.get(client)?.seat, name }, text, tables.time.now());
    });
    this.#onRequest("command", commandSchema, (client, command) => {
      const player = this.#seated.get(client)?.player;
      if (player === undefined) throw new Refusal("Spectators cannot act.");
      const obey = (): Promise<void> => table.command(player, command);
      return command.order.type === "seatBot" ? allowances.spend("bots", client.auth as Visitor).then(obey) : obey();
    });
  }

  override onJoin(client: Client, _options: unknown, visitor: Visitor): void {
    const { player, seat } = visitor;
    if (this.#table.isClosed) throw new Refusal("This table has moved to another server.");
    client.userData = this.#services.crowd.enter(this.#table.id, visitor);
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
    (client.userData as (() => void) | undefined)?.();
    client.userData = undefined;
    if (this.#seated.delete(client)) this.#publish();
  }

  override onDispose(): void {
    for (const stop of this.#subscriptions) stop();
    this.#lease?.release();
  }

  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof Refusal || error.cause instanceof Unavailable))
      this.#services.report(error, this.#lease?.table.id);
  }

  #publish(): void {
    if (this.#table.isClosed) return this.#sendAway();
    const { shown, events } = this.#feed;
    const { time } = this.#services.tables;
    const connected = new Set<number | undefined>();
    for (const [client, { player, seat }] of this.#seated) {
      if (this.#table.seatOf(player) === seat) connected.add(seat);
      else this.#unseat(client);
    }
    const before = this.#mirrored;
    this.#mirrored = {
      ...shown,
      seats: shown.seats.map((seat, index) => ({ ...seat, connected: this.#isDelayed || connected.has(index) })),
      // Clients keep their own time, except across an outage. Otherwise it would show a delayed room each live command.
      now: time.isStopped || !before || before.storageDown ? time.now() : before.now,
      storageDown: time.isStopped,
      eventCount: events.length,
      news: before && events.length === this.#eventsSent ? before.news : JSON.stringify(events.slice(this.#eventsSent)),
    };
    mirror(this.state, this.#mirrored, before);
    this.#eventsSent = events.length;
    this.broadcastPatch();
  }

  /** Another server has the table now, or soon will. */
  #sendAway(): void {
    for (const client of this.clients) client.leave(CloseCode.MAY_TRY_RECONNECT);
  }

  #relay(line: ChatLine): void {
    if (line.audience === "players") for (const client of this.#seated.keys()) client.send("chat", line);
    else this.broadcast("chat", line, { except: line.audience === "spectators" ? [...this.#seated.keys()] : [] });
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
      const start = performance.now();
      let outcome = "done";
      try {
        return await handle(client, parse(format, message));
      } catch (error) {
        outcome = "refused";
        return context.reject(this.#rejectionFor(error));
      } finally {
        this.#services.onMessage?.(type, outcome, (performance.now() - start) / 1000);
      }
    };
    this.onMessage(type, respond as (client: Client, message: unknown, context: MessageContext) => unknown);
  }

  #rejectionFor(error: unknown): Rejection {
    if (error instanceof Refusal || error instanceof Unavailable) {
      return { message: error.message, retry: error instanceof Unavailable };
    }
    this.#services.report(error, this.#table.id);
    return { message: "The server hit a fault in its rules, so that command was undone.", retry: false };
  }
}
