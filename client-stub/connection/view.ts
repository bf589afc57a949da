import type { BoosterId } from "../../shared/catalog/sets.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import type { Answer, Prompt } from "../../shared/protocol/prompts.ts";
import type { Settings } from "../../shared/protocol/requests.ts";
import type { CardSecrets, TableSnapshot } from "../../shared/protocol/table.ts";

type Seat = TableSnapshot["seats"][number];
export type PublicSeat = Omit<Seat, "prompt" | "sealedAnswer" | "fleet" | "cardSecrets" | "invite" | "booster">;

/** What only the player in a seat sees. */
export interface OwnSeat {
  readonly seat: number;
  readonly prompt: Prompt | undefined;
  /** An answer to `prompt` that waits for the other seats, and can still be changed. */
  readonly sealedAnswer: Answer | undefined;
  /** What its face-down cards are, and its cards' modes, by uid. Known during play. */
  readonly cardSecrets: CardSecrets | undefined;
  /** These three are known in the lobby only. */
  readonly fleet: Fleet | undefined;
  readonly invite: string | undefined;
  readonly booster: BoosterId | undefined;
}

export interface TableView extends Omit<TableSnapshot, "settings" | "seats" | "news" | "now" | "eventCount"> {
  readonly settings: Settings;
  readonly seats: readonly PublicSeat[];
  /** Undefined for a spectator. */
  readonly own: OwnSeat | undefined;
}

function fromJson<Value>(json: string | undefined): Value | undefined {
  return json ? (JSON.parse(json) as Value) : undefined;
}

export function viewOf(snapshot: TableSnapshot, seat: number | null): TableView {
  const { status, commitment, seats, board, endsAt, pausedAt, rematch, event, expiresAt, storageDown } = snapshot;
  const mine = seat === null ? undefined : seats[seat];
  const own = mine && {
    seat: seats.indexOf(mine),
    prompt: fromJson<Prompt>(mine.prompt),
    sealedAnswer: fromJson<Answer>(mine.sealedAnswer),
    fleet: fromJson<Fleet>(mine.fleet),
    cardSecrets: fromJson<CardSecrets>(mine.cardSecrets),
    invite: mine.invite || undefined,
    booster: mine.booster || undefined,
  };
  const settings = JSON.parse(snapshot.settings) as Settings;
  return { status, settings, commitment, seats, board, endsAt, pausedAt, rematch, event, expiresAt, storageDown, own };
}
