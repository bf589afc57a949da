import type { Prompt } from "../../../shared/protocol/prompts.ts";
import type { CardSecrets, TableSnapshot } from "../../../shared/protocol/table.ts";
import { cardsOfSeat } from "../../rules/cards/modes.ts";
import type { State } from "../../rules/game.ts";
import { hasLimits, isHurried } from "./clock.ts";
import type { Table } from "./table.ts";

/** The synced state, less what the room and the host add. */
export type Shown = Pick<
  TableSnapshot,
  "status" | "board" | "endsAt" | "pausedAt" | "rematch" | "event" | "expiresAt"
> & {
  seats: Omit<TableSnapshot["seats"][number], "connected">[];
};

const promptJson = new WeakMap<Prompt, string>();

function toJson(value: unknown): string {
  return value === undefined || value === null ? "" : JSON.stringify(value);
}

function cardSecretsOf({ board, secrets }: State, seat: number): CardSecrets {
  const own = <Value>(byUid: Record<number, Value>): Record<number, Value> =>
    Object.fromEntries(
      Object.entries(byUid).filter(([key]) => cardsOfSeat(board, seat).some(({ uid }) => `${uid}` === key)),
    );
  return { faceDown: own(secrets.faceDownCards), modes: own(secrets.cardModes) };
}

/** Who sits there, and nothing of what they are doing now. */
export function seatFromAfar({ name, bot, ready }: Shown["seats"][number]): Shown["seats"][number] {
  const doings = { away: false, wantsPause: false, deciding: "", deadline: 0, hurried: false };
  return {
    name,
    bot,
    ready,
    ...doings,
    prompt: "",
    sealedAnswer: "",
    fleet: "",
    cardSecrets: "",
    invite: "",
    booster: "",
  };
}

function seatShown({ record, match, board }: Table, index: number): Shown["seats"][number] {
  const seat = record.seats[index];
  const prompt = match?.session.prompts.find((open) => open.seat === index);
  const isLobby = record.status === "lobby";
  return {
    name: seat?.name ?? "",
    bot: seat?.bot ?? "",
    ready: seat?.ready ?? false,
    away: (seat?.awaySince ?? null) !== null,
    wantsPause: seat?.wantsPause ?? false,
    deciding: prompt && seat?.waiting ? prompt.kind : "",
    deadline: seat?.waiting?.deadline ?? 0,
    hurried: !!seat && !seat.bot && !!board && hasLimits(record, board) && isHurried(record, seat),
    prompt: prompt && !seat?.bot ? promptJson.getOrInsertComputed(prompt, toJson) : "",
    sealedAnswer: prompt ? toJson(match?.session.sealedAnswer(prompt)) : "",
    fleet: isLobby ? toJson(seat?.fleet) : "",
    cardSecrets:
      match && record.status === "playing" && !seat?.bot ? toJson(cardSecretsOf(match.session.state, index)) : "",
    invite: isLobby && seat && !record.oversight ? record.invite : "",
    booster: (isLobby && record.boosters[index]) || "",
  };
}

/** The one projection from a table to what its players and spectators may be sent. */
export function shownOf(table: Table): Shown {
  const { status, clock, seats } = table.record;
  return {
    status,
    board: table.board,
    endsAt: clock.endsAt ?? 0,
    pausedAt: clock.pausedAt ?? 0,
    rematch: table.record.rematch ?? "",
    event: table.record.oversight?.event ?? "",
    expiresAt: status === "lobby" ? table.record.expiresAt : 0,
    seats: seats.map((_, index) => seatShown(table, index)),
  };
}
