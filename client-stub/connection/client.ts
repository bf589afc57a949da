import type { EventSettingsInput } from "../../shared/events/requests.ts";
import type { CreatedEvent } from "../../shared/events/views.ts";
import { newSecret } from "../../shared/fairness/secret.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import type { SeatReport } from "../../shared/protocol/lab.ts";
import type { Advice } from "../../shared/protocol/prompts.ts";
import type { Replay } from "../../shared/protocol/replay.ts";
import type { SettingsInput, TableSummary } from "../../shared/protocol/requests.ts";
import { callApi } from "./api.ts";
import { EventClient } from "./event-client.ts";
import { TableConnection } from "./table-connection.ts";

/** One player's way into a server. There is no sign-up: whoever holds the token is the player. */
export class Wolf359Client {
  readonly url: string;
  readonly token: string;

  constructor(url: string, token: string = newSecret()) {
    this.url = url;
    this.token = token;
  }

  /** Opens a table and takes its first seat. The id lets anyone watch; with the invite as well, they can play. */
  openTable(name: string, settings: SettingsInput = {}): Promise<{ id: string; invite: string }> {
    return callApi(this, "tables", { name, settings });
  }

  takeSeat(id: string, invite: string, name: string): Promise<{ seat: number }> {
    return callApi(this, `tables/${encodeURIComponent(id)}/seats`, { name, invite });
  }

  linkDevice(id: string, key: string): Promise<{ seat: number }> {
    return callApi(this, `tables/${encodeURIComponent(id)}/devices`, { key });
  }

  unfinishedTables(): Promise<TableSummary[]> {
    return callApi(this, "tables");
  }

  /** Where others on the network can reach this server. It tells only a caller on its own machine. */
  networkOrigins(): Promise<string[]> {
    return callApi(this, "origins");
  }

  /** Creates an event with this player as its organizer. */
  createEvent(settings: EventSettingsInput): Promise<CreatedEvent> {
    return callApi(this, "events", settings);
  }

  event(id: string): EventClient {
    return new EventClient(this, id);
  }

  /** What the admiral would answer to this player's open prompt. Only for a match with no other person in it. */
  hint(id: string): Promise<Advice> {
    return callApi(this, `tables/${encodeURIComponent(id)}/hint`);
  }

  /** A live match between bots. */
  exhibition(): Promise<{ id: string }> {
    return callApi(this, "exhibition", {});
  }

  testFleet(fleet: Fleet): Promise<SeatReport> {
    return callApi(this, "trials", { fleet });
  }

  listedTables(): Promise<TableSummary[]> {
    return callApi(this, "tables/listed");
  }

  /** Opens a lobby with the same seats and settings. Every player who asks gets the same one. */
  rematch(id: string): Promise<{ id: string }> {
    return callApi(this, `tables/${encodeURIComponent(id)}/rematch`, {});
  }

  replay(id: string): Promise<Replay> {
    return callApi(this, `tables/${encodeURIComponent(id)}/replay`);
  }

  /** Connects to this player's seat, or as a spectator if they have none. */
  connect(id: string): Promise<TableConnection> {
    return TableConnection.open(this, encodeURIComponent(id));
  }

  /** Connects as a spectator, even to a table where this player has a seat. */
  watch(id: string): Promise<TableConnection> {
    return TableConnection.open({ url: this.url, token: this.token, spectate: true }, encodeURIComponent(id));
  }
}
