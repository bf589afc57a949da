import { hashOf } from "../../shared/fairness/stream.ts";
import type { ChatLine } from "../../shared/protocol/chat.ts";
import { Refusal } from "../engine/errors.ts";
import type { HostedTable } from "../match/hosting/hosted-table.ts";

export interface Speaker {
  /** A player's hash, or else a connection's id. */
  readonly person: string;
  readonly seat: number | undefined;
  readonly name: string;
}

const LINES_KEPT = 100;
const BURST = { lines: 5, milliseconds: 5000 };

export function hears(isPlayer: boolean, { audience }: ChatLine): boolean {
  return audience === "all" || audience === (isPlayer ? "players" : "spectators");
}

/** A table's chat. It is not stored, and lasts as long as the table stays in memory. */
class Chat {
  readonly #table: HostedTable;
  readonly #listeners = new Set<(line: ChatLine) => void>();
  /** Each audience keeps its own latest lines, so that a crowd cannot push the players' lines out. */
  #said: { line: ChatLine; at: number }[] = [];

  constructor(table: HostedTable) {
    this.#table = table;
  }

  get history(): ChatLine[] {
    return this.#said.map(({ line }) => line);
  }

  subscribe(listener: (line: ChatLine) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  say({ person, seat, name }: Speaker, text: string, now: number): void {
    const { id, shown, broadcast } = this.#table;
    const author = seat === undefined ? hashOf(`${id}:${person}`).slice(0, 12) : `seat ${seat}`;
    if (
      this.#said.filter(({ line, at }) => line.author === author && now - at < BURST.milliseconds).length >= BURST.lines
    ) {
      throw new Refusal("That is a lot at once. Wait a few seconds.");
    }
    // With a delay, play is not over until the spectators have seen its end.
    const isApart = shown.board !== undefined && broadcast.shown.status !== "finished";
    const line: ChatLine =
      seat === undefined
        ? { author, name, seat: null, text, audience: isApart ? "spectators" : "all" }
        : { author, name: shown.seats[seat]?.name ?? name, seat, text, audience: isApart ? "players" : "all" };
    const alike = this.#said.filter((said) => said.line.audience === line.audience);
    if (alike.length >= LINES_KEPT) this.#said = this.#said.filter((said) => said !== alike[0]);
    this.#said.push({ line, at: now });
    for (const listener of this.#listeners) listener(line);
  }
}

const chats = new WeakMap<HostedTable, Chat>();

export function chatOf(table: HostedTable): Chat {
  return chats.getOrInsertComputed(table, () => new Chat(table));
}
