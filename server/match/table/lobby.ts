import type { BoosterId } from "../../../shared/catalog/sets.ts";
import { hashOf } from "../../../shared/fairness/stream.ts";
import { checkFleet } from "../../../shared/fleet/check.ts";
import { resolveFormat } from "../../../shared/fleet/formats.ts";
import type { Fleet } from "../../../shared/fleet/fleet.ts";
import type { Order } from "../../../shared/protocol/requests.ts";
import { Refusal } from "../../engine/errors.ts";
import { type SeatRecord, type TableRecord, newSeat, newTableId, seatHeldBy } from "./record.ts";

export type LobbyOrder = Extract<Order, { type: "chooseFleet" | "ready" | "seatBot" | "freeSeat" | "unready" }>;

const HOST = 0;
const MOST_DEVICES = 8;

function requireLobby({ status }: TableRecord): void {
  if (status === "expired") throw new Refusal("This table never started, and has expired.");
  if (status !== "lobby") throw new Refusal("This match has already started.");
}

/** Taking a seat twice takes it once. */
export function takeSeat(record: TableRecord, player: string, name: string, invite: string): void {
  if (seatHeldBy(record, player) !== undefined) return;
  if (hashOf(invite) !== hashOf(record.invite)) throw new Refusal("That link does not let you play at this table.");
  requireLobby(record);
  if (record.barred.includes(player)) throw new Refusal("The host has removed you from this table.");
  const free = record.seats.indexOf(null);
  if (free < 0) throw new Refusal("Every seat at this table is taken.");
  record.seats[free] = { ...newSeat(name, null), players: [player] };
}

/** Gives another device the seat whose private link it opened. */
export function linkDevice(record: TableRecord, player: string, key: string): void {
  const seat = record.seats.find((each) => each?.deviceKey === hashOf(key));
  if (!seat) throw new Refusal("That private link is not valid, or a newer one has replaced it.");
  if (seat.players.includes(player)) return;
  if (seatHeldBy(record, player) !== undefined)
    throw new Refusal("This device already holds another seat at this table.");
  if (seat.players.length >= MOST_DEVICES) throw new Refusal(`A seat can be open on at most ${MOST_DEVICES} devices.`);
  seat.players.push(player);
}

/** Asking twice gives the same table. */
export function nameRematch(record: TableRecord, player: string): void {
  if (seatHeldBy(record, player) === undefined) throw new Refusal("Only a player of this match can ask for a rematch.");
  if (record.status !== "finished") throw new Refusal("A rematch can follow only a finished match.");
  if (record.oversight) throw new Refusal("A match of an event has no rematch.");
  record.rematch ??= newTableId();
}

/** With no booster, as for a bot, the booster's points go to the rest of the fleet. */
function admitted({ settings }: TableRecord, fleet: Fleet, booster?: BoosterId): Fleet {
  const format = resolveFormat(settings.format);
  const { limit, boosterLimit } = format;
  const { problems } = checkFleet(
    fleet,
    booster ? format : { ...format, limit: limit + boosterLimit, boosterLimit: 0 },
    booster,
  );
  if (problems.length > 0)
    throw new Refusal(`That fleet is not legal here. ${problems.map(({ message }) => message).join(" ")}`);
  return fleet;
}

export function obeyInLobby(record: TableRecord, index: number, seat: SeatRecord, order: LobbyOrder): void {
  requireLobby(record);
  if (record.oversight && order.type !== "ready" && order.type !== "unready") {
    throw new Refusal("At an event, the seats and fleets are fixed.");
  }
  switch (order.type) {
    case "chooseFleet":
      seat.fleet = admitted(record, order.fleet, record.boosters[index]);
      seat.ready = false;
      return;
    case "ready":
      if (!seat.fleet) throw new Refusal("Choose a fleet first.");
      seat.ready = true;
      seat.entropy = order.entropy;
      return;
    case "unready":
      seat.ready = false;
      return;
    case "seatBot":
      if (index !== HOST) throw new Refusal("Only the host can seat a bot.");
      if (record.seats[order.seat] !== null) throw new Refusal("That seat is not free.");
      record.seats[order.seat] = {
        ...newSeat(`Bot (${order.level})`, order.level),
        fleet: admitted(record, order.fleet),
        ready: true,
      };
      return;
    case "freeSeat":
      if (order.seat === HOST) throw new Refusal("The host keeps their seat.");
      if (index !== HOST && index !== order.seat) throw new Refusal("Only the host can free another seat.");
      if (!record.seats[order.seat]) throw new Refusal("Nobody is in that seat.");
      if (index !== order.seat) record.barred.push(...(record.seats[order.seat]?.players ?? []));
      record.seats[order.seat] = null;
      return;
  }
}
