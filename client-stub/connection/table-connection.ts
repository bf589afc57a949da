import type { Receipt } from "../../shared/fairness/check-draws.ts";
import { newSecret } from "../../shared/fairness/secret.ts";
import type { ChatLine } from "../../shared/protocol/chat.ts";
import type { MatchEvent } from "../../shared/protocol/events.ts";
import type { Answer, Prompt } from "../../shared/protocol/prompts.ts";
import { LARGEST_MESSAGE } from "../../shared/protocol/limits.ts";
import type { Order, Rejection } from "../../shared/protocol/requests.ts";
import { type Endpoint, Refused } from "./api.ts";
import { Link } from "./link.ts";
import type { TableView } from "./view.ts";

export type ConnectionState = "connected" | "reconnecting" | "closed";

const FIRST_RETRY = 100;
const SLOWEST_RETRY = 2000;

/** Doubles with each attempt, with some scatter so that a restarted server is not hit by everyone at once. */
function backOff(attempt: number): Promise<void> {
  const delay = Math.min(SLOWEST_RETRY, FIRST_RETRY * 2 ** attempt) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, delay));
}

/** A live table. It finds its way back to the same seat after any interruption, until it is closed. */
export class TableConnection {
  readonly id: string;
  readonly #endpoint: Endpoint;
  readonly #log: MatchEvent[];
  readonly #listeners = new Set<() => void>();
  #link: Link;
  #state: ConnectionState = "connected";

  static async open(endpoint: Endpoint, id: string): Promise<TableConnection> {
    const log: MatchEvent[] = [];
    return new TableConnection(endpoint, id, log, await Link.open(endpoint, id, log));
  }

  private constructor(endpoint: Endpoint, id: string, log: MatchEvent[], link: Link) {
    this.id = id;
    this.#endpoint = endpoint;
    this.#log = log;
    this.#link = link;
    this.#adopt(link);
  }

  get state(): ConnectionState {
    return this.#state;
  }

  /** A new object after every update. */
  get view(): TableView {
    return this.#link.view;
  }

  /** The whole log so far. It grows in place. */
  get events(): readonly MatchEvent[] {
    return this.#log;
  }

  /** The latest lines that this connection may hear. A new array after each one. */
  get chat(): readonly ChatLine[] {
    return this.#link.chat;
  }

  /** Milliseconds until one of the view's times, such as `endsAt` or a seat's `deadline`. It stands still in a pause. */
  timeUntil(time: number): number {
    return Math.max(0, time - (this.view.pausedAt || this.#link.now()));
  }

  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first view that passes the test. */
  async until(test: (view: TableView) => unknown): Promise<TableView> {
    await this.#when(() => this.#state === "connected" && !!test(this.view));
    return this.view;
  }

  /** Resolves once the order is stored and the view shows it. It is resent through any outage, and applies once. */
  async send(order: Order): Promise<void> {
    const command = { id: newSecret().slice(0, 16), order };
    // The server would close the socket, and the order would be resent for ever.
    if (new Blob([JSON.stringify(command)]).size > LARGEST_MESSAGE / 2) throw new Refused("That is too large to send.");
    for (let attempt = 0; ; attempt++) {
      await this.#when(() => this.#state === "connected");
      try {
        return await this.#link.request("command", command);
      } catch (error) {
        const { reason } = error as { reason?: Rejection };
        if (reason && !reason.retry) throw new Refused(reason.message);
      }
      await backOff(attempt);
    }
  }

  /** Unlike an order, a line of chat is sent once. `name` is what a spectator goes by. */
  async say(text: string, name?: string): Promise<void> {
    await this.#link.request("say", { text, name }).catch(({ reason }: { reason?: Rejection }) => {
      throw reason ? new Refused(reason.message) : new Error("That was not sent, because the connection is down.");
    });
  }

  answer(prompt: Prompt, answer: Answer): Promise<void> {
    return this.send({ type: "answer", prompt: prompt.id, answer });
  }

  /** This table's published hash and a new random value. Keep it, and check the replay against it afterwards. */
  newReceipt(): Receipt {
    return { commitment: this.view.commitment, entropy: newSecret() };
  }

  /** Says that this seat is ready, and mixes the receipt's random value into the dice. */
  async ready(receipt: Receipt = this.newReceipt()): Promise<Receipt> {
    await this.send({ type: "ready", entropy: receipt.entropy });
    return receipt;
  }

  /** A secret that gives this seat to another device, through `linkDevice`. It replaces any earlier one. */
  async newDeviceKey(): Promise<string> {
    const key = newSecret();
    await this.send({ type: "setDeviceKey", key });
    return key;
  }

  close(): void {
    this.#link.close();
    this.#enter("closed");
  }

  #when(test: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (test()) resolve();
        else if (this.#state === "closed") reject(new Error("The connection is closed."));
        else return;
        stopListening();
      };
      const stopListening = this.onChange(check);
      check();
    });
  }

  #enter(state: ConnectionState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }

  #adopt(link: Link): void {
    if (this.#state === "closed") return link.close();
    this.#link = link;
    link.onChange = () => this.#enter(this.#state);
    void link.lost.then(() => this.#reconnect());
    this.#enter("connected");
  }

  async #reconnect(): Promise<void> {
    if (this.#state === "connected") this.#enter("reconnecting");
    for (let attempt = 0; this.#state === "reconnecting"; attempt++) {
      try {
        return this.#adopt(await Link.open(this.#endpoint, this.id, this.#log));
      } catch (error) {
        if (error instanceof Refused) this.#enter("closed");
        else await backOff(attempt);
      }
    }
  }
}
