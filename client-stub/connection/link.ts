import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import type { ChatLine } from "../../shared/protocol/chat.ts";
import type { MatchEvent } from "../../shared/protocol/events.ts";
import type { SyncReply } from "../../shared/protocol/requests.ts";
import type { TableSnapshot, TableState } from "../../shared/protocol/table.ts";
import { type Endpoint, callApi } from "./api.ts";
import { type TableView, viewOf } from "./view.ts";

/** A socket can die without a word, as when a laptop sleeps or a server freezes, so a silent one is tested. */
const HEARTBEATS = { player: { every: 2500, patience: 3500 }, spectator: { every: 15_000, patience: 10_000 } };
const CHAT_KEPT = 300;
const PATIENCE = 10_000;

/** The SDK would wait for ever for a server that takes the connection and then says nothing. */
function joinInTime({ url }: Endpoint, reservation: SeatReservation): Promise<Room<unknown, TableState>> {
  const joining = new Client(url).consumeSeatReservation<TableState>(reservation);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error("The server did not answer."));
      joining.then((room) => room.connection.close(1000), reject);
    }, PATIENCE);
    void joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One socket to a table. It keeps a log up to date, and is never reopened. */
export class Link {
  /** Resolves when the socket is gone. */
  readonly lost: Promise<void>;
  onChange: () => void = () => {};
  chat: readonly ChatLine[] = [];
  readonly #room: Room<unknown, TableState>;
  readonly #seat: number | null;
  readonly #log: MatchEvent[];
  readonly #markLost: () => void;
  readonly #waiting = new Set<(error: Error) => void>();
  #snapshot!: TableSnapshot;
  #view!: TableView;
  /** Service time less this device's steady clock, so that the device's own date does not matter. */
  #clockOffset = 0;

  /** Resolves once the state and the whole log are in. */
  static async open(endpoint: Endpoint, table: string, log: MatchEvent[]): Promise<Link> {
    const { seat, reservation } = await callApi<{ seat: number | null; reservation: SeatReservation }>(
      endpoint,
      `tables/${table}/connections`,
      { spectate: endpoint.spectate },
    );
    const link = new Link(await joinInTime(endpoint, reservation), seat, log);
    try {
      // The first state comes before any reply.
      await Promise.all([link.#sync(), link.#fetchChat()]);
      link.#startHeartbeat();
      return link;
    } catch (error) {
      link.close();
      throw error;
    }
  }

  private constructor(room: Room<unknown, TableState>, seat: number | null, log: MatchEvent[]) {
    this.#room = room;
    this.#seat = seat;
    this.#log = log;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.lost = promise;
    this.#markLost = resolve;
    // The SDK's own reconnection cannot outlive a server restart, so the owner opens a new link instead.
    room.reconnection.enabled = false;
    room.onLeave(() => resolve());
    room.onStateChange((state) => this.#receive(state.toJSON()));
    room.onMessage("chat", (line: ChatLine) => {
      this.chat = [...this.chat.slice(-CHAT_KEPT), line];
      this.onChange();
    });
  }

  get view(): TableView {
    return this.#view;
  }

  now(): number {
    return this.#snapshot.storageDown ? this.#snapshot.now : performance.now() + this.#clockOffset;
  }

  async request(type: "command" | "say", payload: object): Promise<void> {
    // A dead socket can take long to close, and a command should be on its way to the next one by then.
    const { promise, resolve, reject } = Promise.withResolvers();
    this.#waiting.add(reject);
    this.#room.request(type, payload, { timeout: PATIENCE }).then(resolve, reject);
    await promise.finally(() => this.#waiting.delete(reject));
  }

  close(): void {
    this.#room.onStateChange.clear();
    this.#markLost();
    for (const reject of this.#waiting) reject(new Error("The connection was lost."));
    this.#room.connection.close(1000);
  }

  #startHeartbeat(): void {
    const { every, patience } = HEARTBEATS[this.#seat === null ? "spectator" : "player"];
    let timer: ReturnType<typeof setInterval> | undefined;
    const waitForSilence = (): void => {
      clearInterval(timer);
      timer = setInterval(() => void this.#sync(patience).catch(() => this.close()), every);
    };
    waitForSilence();
    this.#room.onStateChange(waitForSilence);
    void this.lost.then(() => clearInterval(timer));
  }

  async #fetchChat(): Promise<void> {
    this.chat = await this.#room.request<null, ChatLine[]>("chatHistory", null, { timeout: PATIENCE });
  }

  async #sync(timeout = PATIENCE): Promise<void> {
    const from = this.#log.length;
    const sentAt = performance.now();
    const { now, events } = await this.#room.request<object, SyncReply>("sync", { from }, { timeout });
    this.#clockOffset = now - (sentAt + performance.now()) / 2;
    this.#extendLog(from, events);
  }

  #receive(snapshot: TableSnapshot): void {
    const previous = this.#snapshot as TableSnapshot | undefined;
    if (previous?.storageDown) this.#clockOffset = snapshot.now - performance.now();
    this.#snapshot = snapshot;
    this.#view = viewOf(snapshot, this.#seat);
    if (snapshot.eventCount > this.#log.length) {
      const news = JSON.parse(snapshot.news) as MatchEvent[];
      this.#extendLog(snapshot.eventCount - news.length, news);
      // The reply to a sync can be overtaken by the next update.
      if (previous && snapshot.eventCount > this.#log.length)
        this.#sync().then(
          () => this.onChange(),
          () => this.close(),
        );
    }
    this.onChange();
  }

  /** `events` start at index `from` of the log. Those already held are skipped, and a gap adds nothing. */
  #extendLog(from: number, events: readonly MatchEvent[]): void {
    if (from > this.#log.length) return;
    for (const event of events.slice(this.#log.length - from)) this.#log.push(event);
  }
}
